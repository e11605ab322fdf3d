/* The JSON report. jansson writes every value, but only one state at a time: a tree of a million
 * states would take over a gigabyte. That also puts each state on a line of its own. */
#include "report/formats.h"

#include "report/doors.h"
#include "report/play.h"
#include "support/numbers.h"
#include "verifier/routes/groups.h"

/* In ASCII, so that no character of a name can act on a terminal. */
static void add_value(Text *out, json_t *value) {
    values_write(out, value, JSON_ENCODE_ANY | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15));
}

static void add_key(Text *out, const char *key) {
    text_format(out, ",\n   \"%s\": ", key);
}

static void add_field(Text *out, const char *key, json_t *value) {
    add_key(out, key);
    add_value(out, value);
}

static void begin_item(Text *out, size_t index) {
    text_add(out, index == 0 ? "\n     " : ",\n     ");
}

static json_t *solution_value(const Result *result, const ringproof_state *state) {
    json_t *value =
        json_pack("{so sb sb sb so}", "state", positions_value(result, state->positions),
                  "intended", state->intended, "borderline", state->borderline, "allowed",
                  state->allowed, "found_by", engines_value(state->found_by));
    return state->found_by ? with_sequence(value, result, state->positions) : value;
}

static json_t *stop_value(const Stop *stop) {
    if (!stop->words)
        return json_null();
    return json_pack(
        "{so so ss? so}", "where", string_value(stop->words), "ring",
        stop->ring < 0 ? json_null() : json_integer(stop->ring), "edge", stop->edge, "doors",
        stop->has_doors ? json_pack("[ff]", stop->doors[0], stop->doors[1]) : json_null());
}

static json_t *miss_value(const Result *result) {
    const Miss *miss = &result->miss;
    if (!miss->state)
        return json_null();
    return json_pack("{so si so so sb sb}", "state", positions_value(result, miss->state), "line",
                     result->missing_source.line, "message", string_value(result->why_missing),
                     "stop", stop_value(&miss->stop), "works_other_direction",
                     miss->works_other_direction, "works_reversed", miss->works_reversed);
}

static void add_rings(Text *out, const Result *result) {
    add_key(out, "rings");
    text_add(out, "[");
    for (int i = 0; i < result->ring_count; i++) {
        const Ring *ring = &result->rings[i];
        begin_item(out, i);
        add_value(out, json_pack("{so si ss sf}", "name", string_value(ring->name), "positions",
                                 ring->positions, "direction",
                                 ring->direction > 0 ? "clockwise" : "counterclockwise", "angle",
                                 ring->angle));
    }
    text_add(out, "]");
}

static void add_notes(Text *out, const char *key, const Notes *notes) {
    add_key(out, key);
    text_add(out, "[");
    for (size_t i = 0; i < notes->count; i++) {
        begin_item(out, i);
        add_value(out, string_value(notes->items[i].text));
    }
    text_add(out, "]");
}

static void add_doubts(Text *out, const Result *result) {
    add_key(out, "doubts");
    text_add(out, "[");
    for (size_t i = 0; i < result->doubts.count; i++) {
        begin_item(out, i);
        add_value(out, doubt_value(result, &result->doubts.items[i]));
    }
    text_add(out, "]");
}

static void add_states(Text *out, const char *key, const Result *result, const Finding *finding,
                       size_t limit) {
    bool is_bare = finding == &result->findings[RINGPROOF_MISSING];
    add_key(out, key);
    text_add(out, "[");
    for (size_t i = 0; i < finding_shown(finding, limit); i++) {
        const ringproof_state *state = &finding->listed.items[i];
        begin_item(out, i);
        add_value(out, is_bare ? positions_value(result, state->positions)
                               : solution_value(result, state));
    }
    text_add(out, "]");
}

static json_t *door_value(const Result *result, const WayDoor *door, size_t limit) {
    Site site = site_of_door(result, door);
    json_t *value = values_set(site_value(&site), "offending", json_boolean(door->offending));
    return values_set(value, "shared", json_boolean(door_is_shared(door, limit)));
}

static json_t *gap_value(const Result *result, const Gap *gap) {
    if (!gap->known)
        return json_null();
    return json_pack("{so s[II]}", result->routes.in_maps ? "degrees" : "pixels",
                     measure_value(gap->width / result->pixels_per_unit), "doors",
                     (json_int_t)gap->door, (json_int_t)(gap->door + gap->doors - 1));
}

static json_t *route_value(const Result *result, size_t number, size_t limit) {
    static const char *const kinds[] = {[ROUTE_OFFENDING] = "offending_doors",
                                        [ROUTE_INTENDED_DOORS] = "intended_doors",
                                        [ROUTE_UNKNOWN] = "unknown"};
    const RouteGroup *group = &result->routes.groups.items[number];
    json_t *doors = json_array();
    for (size_t i = 0; i < group->way.count; i++)
        doors = values_append(doors, door_value(result, &group->way.items[i], limit));
    return json_pack("{so so ss so so}", "count",
                     count_value(count_of(route_count(result, number, limit))), "example",
                     positions_value(result, group->example), "kind", kinds[group->kind], "gap",
                     gap_value(result, &group->gap), "doors", doors);
}

static void add_routes(Text *out, const Result *result, size_t limit) {
    add_key(out, "routes");
    text_add(out, "[");
    for (size_t i = 0, shown = routes_shown(&result->routes, limit); i < shown; i++) {
        begin_item(out, i);
        add_value(out, route_value(result, i, limit));
    }
    text_add(out, "]");
    add_field(out, "routes_truncated",
              json_boolean(any(finding_left_out(&result->findings[RINGPROOF_UNWANTED], limit))));
}

static bool is_unwanted(const ringproof_state *state) {
    return !state->intended && !state->allowed;
}

/* Cuts the list as a lower limit on the run itself would have: unwanted states go last. */
static void add_solutions(Text *out, const Result *result, size_t limit) {
    const Finding *solved = &result->findings[RINGPROOF_SOLVED];
    size_t unwanted = 0;
    for (size_t i = 0; i < solved->listed.count; i++)
        unwanted += is_unwanted(&solved->listed.items[i]);
    size_t room_for_unwanted = MIN(unwanted, limit);
    size_t room_for_others = limit - room_for_unwanted;

    add_key(out, "solutions");
    text_add(out, "[");
    for (size_t i = 0, shown = 0; i < solved->listed.count; i++) {
        const ringproof_state *state = &solved->listed.items[i];
        size_t *room = is_unwanted(state) ? &room_for_unwanted : &room_for_others;
        if (*room == 0)
            continue;
        --*room;
        begin_item(out, shown++);
        add_value(out, solution_value(result, state));
    }
    text_add(out, "]");
}

static void add_near(Text *out, const Result *result, size_t limit) {
    const Near *near = &result->near;
    const Finding *misses = &result->findings[RINGPROOF_NEAR];
    if (near->pixels == 0)
        return;
    add_field(out, "near_pixels", json_real(near->pixels));
    add_field(out, "near_count", near->has_misses ? count_value(misses->count) : json_null());
    add_field(out, "near_note", string_value(near->note));
    add_states(out, "near_states", result, misses, limit);
    add_field(out, "near_truncated", json_boolean(any(finding_left_out(misses, limit))));
    add_field(out, "tight_count", near->has_tight ? count_value(near->tight) : json_null());
}

static void add_result(Text *out, const Result *result, size_t limit) {
    const Finding *findings = result->findings;
    add_field(out, "name", string_value(result->name));
    add_field(out, "ok", json_boolean(result->passed));
    if (result->pixels_per_unit != 1)
        add_field(out, "pixels_per_unit", json_real(result->pixels_per_unit));
    add_field(out, "engines", engines_value(result->engines));
    add_field(out, "engine_note", string_value(result->engine_note));

    add_field(out, "states", count_value(result->states));
    add_field(out, "cross_checked", count_value(result->cross_checked));
    add_field(out, "intended", count_value(result->intended));
    add_field(out, "solved", count_value(findings[RINGPROOF_SOLVED].count));
    add_field(out, "unwanted", count_value(findings[RINGPROOF_UNWANTED].count));
    add_field(out, "unwanted_turns", count_value(result->twins));
    add_field(out, "borderline", count_value(findings[RINGPROOF_BORDERLINE].count));
    add_field(out, "borderline_failing", count_value(result->failing_borderline));
    add_field(out, "missing_count", count_value(findings[RINGPROOF_MISSING].count));

    add_rings(out, result);
    add_notes(out, "cuts", &result->cuts);
    add_notes(out, "readings", &result->readings);
    add_notes(out, "warnings", &result->warnings);
    add_doubts(out, result);
    add_states(out, "missing", result, &findings[RINGPROOF_MISSING], limit);
    add_field(out, "why_missing", miss_value(result));
    add_field(out, "farthest", stop_value(&result->farthest));
    add_states(out, "borderline_states", result, &findings[RINGPROOF_BORDERLINE], limit);
    add_near(out, result, limit);
    if (has_controls(result)) {
        add_field(out, "controls", controls_value(result, limit));
        add_states(out, "nearest_unwanted", result, &result->play.nearest, limit);
    }
    add_routes(out, result, limit);
    add_solutions(out, result, limit);
    add_field(out, "truncated",
              json_boolean(any(finding_left_out(&findings[RINGPROOF_SOLVED], limit)) ||
                           any(finding_left_out(&findings[RINGPROOF_MISSING], limit))));
}

void report_as_json(const Report *report, Text *out) {
    bool ok = report->count != 0 && report_tally(report).passed == report->count;
    text_format(out, "{\"ringproof\": 1, \"ok\": %s, \"puzzles\": [", ok ? "true" : "false");
    for (size_t i = 0; i < report->count; i++) {
        const ringproof_outcome *outcome = &report->outcomes[i];
        text_format(out, "%s\n  {\"file\": ", i == 0 ? "" : ",");
        add_value(out, string_value(outcome->file));
        if (outcome->result) {
            add_result(out, outcome->result, report->options.limit);
        } else {
            add_field(out, "ok", json_false());
            add_field(out, "error", string_value(outcome->error->message));
        }
        text_add(out, "}");
    }
    text_format(out, "],\n \"skipped\": %zu}\n", report->options.skipped);
}
