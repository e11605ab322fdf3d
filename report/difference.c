/* ringproof_report_difference, as text or JSON. */
#include "puzzles/states/state_list.h"
#include "report/doors.h"
#include "report/page.h"
#include "report/values.h"
#include "verifier/diff/diff.h"

static const struct {
    const char *label, *word;
} DOOR_CHANGES[] = {[DOOR_OPENED] = {"Opened", "opened"},
                    [DOOR_CLOSED] = {"Closed", "closed"},
                    [DOOR_ALTERED] = {"Altered", "altered"}},
  STATE_CHANGES[] = {[BEFORE] = {"Lost", "lost"}, [AFTER] = {"Gained", "gained"}};

/* What the comparison leaves out; or NULL. */
static const char *note_on_states(const Diff *diff) {
    if (!diff->by_examples)
        return NULL;
    return diff->results[AFTER]->has_free_ring
               ? "With a free ring, only one example of each route is compared, so a route that "
                 "merely grew or shrank is not listed."
               : "With its gates the maze has too many states to try, so only a sample is "
                 "compared.";
}

static const char *note_on_doors(const Diff *diff) {
    return diff->has_doors ? NULL
                           : "Doors were not compared: they can only be placed on round rings that "
                             "hide no other walls.";
}

static void add_summary(const Page *page, const Diff *diff) {
    Text *out = page->out;
    page_styled(page, diff->data.differs ? STYLE_DOUBTFUL : STYLE_GOOD,
                diff->data.differs ? "CHANGED" : "SAME");
    text_say(out, " %s to %s: ", diff->results[BEFORE]->file, diff->results[AFTER]->file);
    for (DoorChangeKind kind = 0; kind < LENGTH(DOOR_CHANGES); kind++)
        if (diff_door_count(diff, kind) > 0)
            text_format(out, "%s %s, ", counted(diff_door_count(diff, kind), "door").text,
                        DOOR_CHANGES[kind].word);
    if (diff->has_doors && diff->doors.count == 0)
        text_add(out, "the same doors, ");
    text_format(out, "%s gained, %s lost\n\n",
                phrase_counted(diff->only[AFTER].all.count,
                               diff->results[AFTER]->has_free_ring ? "route" : "state")
                    .text,
                phrase_number(diff->only[BEFORE].all.count).text);
}

static void add_rest(const Page *page, Count left_out) {
    if (any(left_out))
        page_paragraph(page, "", "and %s more; raise --limit to see them",
                       phrase_number(left_out).text);
}

/* Columns, which a paragraph would run together. */
static void begin_row(const Page *page, const char *label) {
    text_add(page->out, "  ");
    page_styled(page, STYLE_STRONG, label);
    text_repeat(page->out, " ", PAGE_LABEL_WIDTH - (int)strlen(label));
}

static void add_doors(const Page *page, const Diff *diff, DoorChangeKind kind) {
    const Result *result = diff->results[kind == DOOR_CLOSED ? BEFORE : AFTER];
    size_t count = diff_door_count(diff, kind);
    if (count == 0)
        return;
    const DoorChange *first = diff->doors.items, *end = first + diff->doors.count;
    int label_width = 0;
    for (const DoorChange *change = first; change < end; change++)
        label_width = MAX(label_width, ring_label_width(result, change->door.place.ring));
    size_t shown = 0;
    for (const DoorChange *change = first; change < end && shown < page->limit; change++) {
        if (change->kind != kind)
            continue;
        begin_row(page, shown++ == 0 ? DOOR_CHANGES[kind].label : "");
        place_add(page->out, result, &change->door.place, label_width);
        place_add_source(page->out, &change->door.place);
        text_format(page->out, ", %.1f° wide", change->door.degrees);
        if (kind == DOOR_ALTERED)
            text_format(page->out, " (was %.1f°)", change->old_degrees);
        text_add(page->out, "\n");
    }
    if (shown > 0)
        add_rest(page, count_of(count - shown));
}

static bool is_harmful(const OnlySolved *only, size_t index) {
    return index < count_capped(only->harmful);
}

static const char *state_remark(const Diff *diff, int version, size_t index) {
    const ringproof_state *state = &diff->only[version].all.listed.items[index];
    const Result *result = diff->results[version];
    if (is_harmful(&diff->only[version], index))
        return version == AFTER ? "unwanted" : "in `solutions`, and so missing now";
    if (state->intended || state->allowed)
        return state->intended ? "intended" : "allowed";
    return version == BEFORE && !result->play.controls.rides && !result->has_free_ring
               ? "was unwanted"
               : "";
}

static void add_states(const Page *page, const Diff *diff, int version) {
    const OnlySolved *only = &diff->only[version];
    const Result *result = diff->results[version];
    size_t shown = finding_shown(&only->all, page->limit), width = 0;
    for (int pass = 0; pass < 2; pass++)
        for (size_t i = 0; i < shown; i++) {
            StateWords words =
                state_words(only->all.listed.items[i].positions, result->rings, result->ring_count);
            width = MAX(width, strlen(words.text));
            if (pass == 0)
                continue;
            const char *remark = state_remark(diff, version, i);
            begin_row(page, i == 0 ? STATE_CHANGES[version].label : "");
            text_format(page->out, "%-*s", *remark ? (int)width + 2 : 0, words.text);
            page_styled(page, is_harmful(only, i) ? STYLE_BAD : STYLE_FAINT, remark);
            text_add(page->out, "\n");
        }
    if (shown > 0)
        add_rest(page, finding_left_out(&only->all, page->limit));
}

static void add_text(const Page *page, const Diff *diff) {
    add_summary(page, diff);
    size_t start = page->out->length;
    for (DoorChangeKind kind = 0; kind < LENGTH(DOOR_CHANGES); kind++)
        add_doors(page, diff, kind);
    for (size_t i = 0; i < diff->regrouped.count; i++)
        page_paragraph(page, i == 0 ? "Rooms" : "",
                       "Within %s, a corridor between doors was opened or walled up.",
                       ring_label(diff->results[AFTER]->rings, diff->regrouped.items[i]));
    add_states(page, diff, AFTER);
    add_states(page, diff, BEFORE);
    const char *notes[] = {note_on_doors(diff), note_on_states(diff)};
    for (size_t i = 0; i < LENGTH(notes); i++)
        if (notes[i])
            page_paragraph(page, "Note", "%s", notes[i]);
    if (diff->results[BEFORE]->doubts.count + diff->results[AFTER]->doubts.count > 0)
        page_paragraph(page, "Not sure",
                       "The art is in doubt, and only its likeliest reading is compared. "
                       "`ringproof verify` shows each doubt.");
    text_add(page->out, page->out->length > start ? "\n" : "");
    for (int version = 0; version < VERSIONS; version++) {
        begin_row(page, version == BEFORE ? "Before" : "After");
        page_verdict(page, diff->results[version]->file, diff->results[version]);
    }
}

static json_t *doors_value(const Diff *diff, DoorChangeKind kind) {
    json_t *doors = json_array();
    for (size_t i = 0; i < diff->doors.count; i++) {
        const DoorChange *change = &diff->doors.items[i];
        if (change->kind != kind)
            continue;
        json_t *door = values_set(place_value(&change->door.place), "width",
                                  measure_value(change->door.degrees));
        doors = values_append(
            doors, kind == DOOR_ALTERED
                       ? values_set(door, "old_width", measure_value(change->old_degrees))
                       : door);
    }
    return doors;
}

static json_t *states_value(const Diff *diff, int version, size_t limit) {
    const OnlySolved *only = &diff->only[version];
    const Result *result = diff->results[version];
    const char *harm = version == AFTER ? "unwanted" : "missing";
    json_t *states = json_array();
    for (size_t i = 0; i < finding_shown(&only->all, limit); i++)
        states =
            values_append(states, json_pack("{so sb}", "state",
                                            positions_value(only->all.listed.items[i].positions,
                                                            result->rings, result->ring_count),
                                            harm, is_harmful(only, i)));
    return json_pack("{so so so sb}", "count", count_value(only->all.count), harm,
                     count_value(only->harmful), "states", states, "truncated",
                     any(finding_left_out(&only->all, limit)));
}

static json_t *version_value(const Result *result) {
    return json_pack("{so sb so so sI}", "file", string_value(result->file), "ok", result->passed,
                     "solved", count_value(result->findings[RINGPROOF_SOLVED].count), "unwanted",
                     count_value(result->findings[RINGPROOF_UNWANTED].count), "doubts",
                     (json_int_t)result->doubts.count);
}

static void add_json(Text *out, const Diff *diff, size_t limit) {
    json_t *doors = diff->has_doors ? json_object() : json_null(), *rings = json_array();
    for (DoorChangeKind kind = 0; diff->has_doors && kind < LENGTH(DOOR_CHANGES); kind++)
        doors = values_set(doors, DOOR_CHANGES[kind].word, doors_value(diff, kind));
    for (size_t i = 0; i < diff->regrouped.count; i++) {
        int ring = diff->regrouped.items[i];
        rings = values_append(rings, ring == BOARD ? json_null() : json_integer(ring));
    }
    values_write(out,
                 json_pack("{si sb so so so so so so ss?}", "ringproof", 1, "changed",
                           diff->data.differs, "old", version_value(diff->results[BEFORE]), "new",
                           version_value(diff->results[AFTER]), "doors", doors, "rooms_changed",
                           rings, "gained", states_value(diff, AFTER, limit), "lost",
                           states_value(diff, BEFORE, limit), "note", note_on_states(diff)),
                 JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15));
    text_add(out, "\n");
}

char *ringproof_report_difference(const ringproof_difference *difference,
                                  const ringproof_report_options *options, ringproof_error *error) {
    const Diff *diff = (const Diff *)difference;
    if (options->format != RINGPROOF_TEXT && options->format != RINGPROOF_JSON) {
        error_set(error, RINGPROOF_BAD_INPUT, NOWHERE, "a difference is reported as text or JSON");
        return NULL;
    }
    Text out = {0};
    if (options->format == RINGPROOF_TEXT)
        add_text(&(Page){&out, options->color, options->limit}, diff);
    else
        add_json(&out, diff, options->limit);
    return text_finish(&out, error);
}
