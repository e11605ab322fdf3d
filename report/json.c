/* The JSON report. jansson writes every value, but only one state at a time: a tree of a million
 * states would take over a gigabyte. That also puts each state on a line of its own. */
#include "report/formats.h"

#include "report/baseline.h"
#include "report/doors.h"
#include "report/play.h"
#include "report/sequences.h"
#include "support/numbers.h"
#include "verifier/routes/groups.h"

/* In ASCII, so that no character of a name can act on a terminal. */
static void add_value(Text *out, json_t *value) {
    values_write(out, value, JSON_ENCODE_ANY | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15));
}

static void begin_member(Text *out, const char *key) {
    text_format(out, ",\n   \"%s\": ", key);
}

static void add_item(Text *out, size_t index, json_t *item) {
    text_add(out, index == 0 ? "\n     " : ",\n     ");
    add_value(out, item);
}

/* Releases the object. Each item of a list gets a line, but for the engines. */
static void add_members(Text *out, json_t *object) {
    const char *key;
    json_t *value;
    out->failed |= !object;
    json_object_foreach(object, key, value) {
        begin_member(out, key);
        if (!json_is_array(value) || strcmp(key, "engines") == 0) {
            add_value(out, json_incref(value));
            continue;
        }
        text_add(out, "[");
        for (size_t i = 0; i < json_array_size(value); i++)
            add_item(out, i, json_incref(json_array_get(value, i)));
        text_add(out, "]");
    }
    json_decref(object);
}

json_t *solution_value(const Result *result, const ringproof_state *state) {
    json_t *value =
        json_pack("{so sb sb sb so}", "state",
                  positions_value(state->positions, result->rings, result->ring_count), "intended",
                  state->intended, "borderline", state->borderline, "allowed", state->allowed,
                  "found_by", engines_value(state->found_by));
    return state->found_by ? with_sequence(value, result, state->positions) : value;
}

static json_t *miss_value(const Result *result) {
    const Miss *miss = &result->miss;
    if (!miss->state)
        return json_null();
    return json_pack("{so si so so sb sb}", "state",
                     positions_value(miss->state, result->rings, result->ring_count), "line",
                     result->missing_source.line, "message", string_value(result->why_missing),
                     "stop", stop_value(&miss->stop), "works_other_direction",
                     miss->works_other_direction, "works_reversed", miss->works_reversed);
}

static json_t *notes_value(const Notes *notes) {
    json_t *texts = json_array();
    for (size_t i = 0; i < notes->count; i++)
        texts = values_append(texts, string_value(notes->items[i].text));
    return texts;
}

static json_t *gap_value(const Result *result, const Gap *gap) {
    if (!gap->known)
        return json_null();
    return json_pack("{so s[II]}", result->is_exact ? "degrees" : "pixels",
                     measure_value(gap->width / result->pixels_per_unit), "doors",
                     (json_int_t)gap->door, (json_int_t)(gap->door + gap->doors - 1));
}

static json_t *keys_value(const Route *route) {
    json_t *keys = json_array();
    for (size_t i = 0; i < route->waypoints.count; i++)
        if (!route->waypoints.items[i].is_gate)
            keys = values_append(keys, json_pack("{so sI}", "name", string_value(route->names[i]),
                                                 "after_doors",
                                                 (json_int_t)route->waypoints.items[i].doors));
    return keys;
}

static json_t *with_ranges(json_t *route, const Result *result, const ringproof_range *ranges) {
    json_t *list = ranges ? json_array() : NULL;
    for (int ring = 0; ranges && ring < result->ring_count; ring++)
        list = values_append(list, json_pack("[ff]", ranges[ring].from, ranges[ring].to));
    return ranges ? values_set(route, "ranges", list) : route;
}

static json_t *route_value(const Result *result, size_t number, size_t limit) {
    static const char *const kinds[] = {[ROUTE_OFFENDING] = "offending_doors",
                                        [ROUTE_INTENDED_DOORS] = "intended_doors",
                                        [ROUTE_UNKNOWN] = "unknown"};
    const RouteGroup *group = &result->routes.groups.items[number];
    json_t *doors = json_array();
    for (size_t i = 0; i < group->route.count; i++) {
        json_t *marks = json_pack("{sb sb}", "offending", group->route.doors[i].offending, "shared",
                                  door_is_shared(&group->route, i, limit));
        doors = values_append(doors, values_join(place_value(&group->route.doors[i].place), marks));
    }
    json_t *route = json_pack("{so so ss so so so}", "count",
                              count_value(count_of(route_count(result, number, limit))), "example",
                              positions_value(group->example, result->rings, result->ring_count),
                              "kind", kinds[group->kind], "gap", gap_value(result, &group->gap),
                              "doors", doors, "keys", keys_value(&group->route));
    return with_ranges(route, result, group->ranges);
}

static void add_routes(Text *out, const Result *result, size_t limit) {
    begin_member(out, "routes");
    text_add(out, "[");
    for (size_t i = 0, shown = routes_shown(&result->routes, limit); i < shown; i++)
        add_item(out, i, route_value(result, i, limit));
    text_add(out, "]");
}

/* Solutions are cut as a lower limit on the run itself would have cut them: unwanted ones last. */
static void add_states(Text *out, const char *key, const Result *result, const Finding *finding,
                       size_t limit) {
    const ringproof_state *states = finding->listed.items;
    bool is_solved = finding == &result->findings[RINGPROOF_SOLVED],
         is_bare = finding == &result->findings[RINGPROOF_MISSING];
    size_t unwanted = 0;
    for (size_t i = 0; is_solved && i < finding->listed.count; i++)
        unwanted += state_is_fault(RINGPROOF_SOLVED, &states[i]);
    size_t room[2] = {limit - MIN(unwanted, limit), limit};
    begin_member(out, key);
    text_add(out, "[");
    for (size_t i = 0, shown = 0; i < finding->listed.count && shown < limit; i++) {
        size_t *left = &room[is_solved && state_is_fault(RINGPROOF_SOLVED, &states[i])];
        if (*left == 0)
            continue;
        --*left;
        add_item(out, shown++,
                 is_bare ? positions_value(states[i].positions, result->rings, result->ring_count)
                         : solution_value(result, &states[i]));
    }
    text_add(out, "]");
}

static bool is_cut(const Result *result, ringproof_list list, size_t limit) {
    return any(finding_left_out(&result->findings[list], limit));
}

static void add_near(Text *out, const Result *result, size_t limit) {
    const Near *near = &result->near;
    const Finding *misses = &result->findings[RINGPROOF_NEAR];
    add_members(out, json_pack("{sf so ss?}", "near_pixels", near->pixels, "near_count",
                               near->has_misses ? count_value(misses->count) : json_null(),
                               "near_note", near_note(result)));
    add_states(out, "near_states", result, misses, limit);
    add_members(out,
                json_pack("{sb so}", "near_truncated", is_cut(result, RINGPROOF_NEAR, limit),
                          "tight_count", near->has_tight ? count_value(near->tight) : json_null()));
}

static json_t *counts_value(const Result *result) {
    const Finding *findings = result->findings;
    return json_pack(
        "{so so so so so so so so so}", "states", count_value(result->states), "cross_checked",
        count_value(result->cross_checked), "intended", count_value(result->intended), "solved",
        count_value(findings[RINGPROOF_SOLVED].count), "unwanted",
        count_value(findings[RINGPROOF_UNWANTED].count), "unwanted_turns",
        count_value(result->twins), "borderline", count_value(findings[RINGPROOF_BORDERLINE].count),
        "borderline_failing", count_value(result->failing_borderline), "missing_count",
        count_value(findings[RINGPROOF_MISSING].count));
}

static void add_result(Text *out, const Result *result, size_t limit) {
    const Finding *findings = result->findings;
    add_members(out,
                json_pack("{so sb}", "name", string_value(result->name), "ok", result->passed));
    if (result->pixels_per_unit != 1)
        add_members(out, json_pack("{sf}", "pixels_per_unit", result->pixels_per_unit));
    add_members(out, json_pack("{so so}", "engines", engines_value(result->engines), "engine_note",
                               string_value(result->engine_note)));
    if (result->accepts_any)
        add_members(out, json_pack("{sb}", "any_solution", true));
    add_members(out, counts_value(result));
    if (result->comparison.file)
        add_members(out, json_pack("{so}", "baseline", baseline_value(result, limit)));
    add_members(out, json_pack("{so so so so so}", "rings",
                               rings_value(result->rings, result->ring_count), "cuts",
                               notes_value(&result->cuts), "readings",
                               notes_value(&result->readings), "warnings",
                               notes_value(&result->warnings), "doubts", doubts_value(result)));
    add_states(out, "missing", result, &findings[RINGPROOF_MISSING], limit);
    add_members(out, json_pack("{so so}", "why_missing", miss_value(result), "farthest",
                               stop_value(&result->farthest)));
    add_states(out, "borderline_states", result, &findings[RINGPROOF_BORDERLINE], limit);
    if (result->near.pixels != 0)
        add_near(out, result, limit);
    if (has_controls(result)) {
        add_members(out, json_pack("{so}", "controls", controls_value(result, limit)));
        add_states(out, "nearest_unwanted", result, &result->play.nearest, limit);
    }
    if (result->play.is_played)
        add_members(out, json_pack("{so}", "play", play_value(result)));
    add_routes(out, result, limit);
    add_members(out,
                json_pack("{sb}", "routes_truncated", is_cut(result, RINGPROOF_UNWANTED, limit)));
    add_states(out, "solutions", result, &findings[RINGPROOF_SOLVED], limit);
    add_members(out, json_pack("{sb}", "truncated",
                               is_cut(result, RINGPROOF_SOLVED, limit) ||
                                   is_cut(result, RINGPROOF_MISSING, limit)));
}

void report_as_json(const Report *report, Text *out) {
    bool ok = report->count != 0 && report_tally(report).passed == report->count;
    text_format(out, "{\"ringproof\": 1, \"ok\": %s, \"puzzles\": [", ok ? "true" : "false");
    for (size_t i = 0; i < report->count; i++) {
        const ringproof_outcome *outcome = &report->outcomes[i];
        text_format(out, "%s\n  {\"file\": ", i == 0 ? "" : ",");
        add_value(out, string_value(outcome->file));
        if (outcome->result)
            add_result(out, outcome->result, report->options.limit);
        else
            add_members(out, json_pack("{sb so}", "ok", false, "error",
                                       string_value(outcome->error->message)));
        text_add(out, "}");
    }
    text_format(out, "],\n \"skipped\": %zu}\n", report->options.skipped);
}
