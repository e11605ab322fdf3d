/* A repair as JSON. */
#include "report/fix_words.h"

static json_t *change_value(const Repair *repair, const Wall *wall) {
    WallSite site = account_wall(repair, wall);
    bool in_door = wall->kind == WALL_IN_DOOR;
    json_t *change =
        values_set(site_value(&site.middle), "kind", json_string(in_door ? "door" : "corridor"));
    if (in_door)
        return values_set(change, "degrees", measure_value(360 * wall->door.width));
    change = values_set(change, "from", site_source_value(&site.from));
    return values_set(change, "to", site_source_value(&site.to));
}

/* Releases the words. */
static json_t *words_value(Text *words) {
    json_t *value = words->failed ? NULL : string_value(text_string(words));
    text_free(words);
    return value;
}

static json_t *obstacle_value(const Repair *repair, const Obstacle *obstacle) {
    json_t *doors = json_array();
    for (size_t i = 0; i < obstacle->doors.count; i++) {
        Site site = account_door(repair, &obstacle->doors.items[i]);
        doors = values_append(doors, site_value(&site));
    }
    Text words = {0};
    account_add_obstacle(repair, obstacle, &words);
    const Result *result = repair->before;
    return json_pack("{so so so sb sb so}", "state", positions_value(result, obstacle->state),
                     "message", words_value(&words), "intended",
                     obstacle->intended ? positions_value(result, obstacle->intended) : json_null(),
                     "same_doors", obstacle->same_doors, "inevitable", obstacle->inevitable,
                     "doors", doors);
}

static json_t *refusal_value(const Repair *repair) {
    static const char *const kinds[] = {[PLAN_NOTHING_TO_KEEP] = "no_solutions",
                                        [PLAN_INTENDED_MISSING] = "intended_missing",
                                        [PLAN_INSEPARABLE] = "inseparable",
                                        [PLAN_BORDERLINE] = "borderline",
                                        [PLAN_GAVE_UP] = "gave_up"};
    const Plan *plan = &repair->plan;
    json_t *states = json_array();
    for (size_t i = 0; i < plan->obstacles.count; i++)
        states = values_append(states, obstacle_value(repair, &plan->obstacles.items[i]));
    Text advice = {0};
    account_add_advice(repair, &advice);
    return json_pack("{ss ss so so}", "kind", kinds[plan->outcome], "message",
                     account_reason(repair), "advice", words_value(&advice), "states", states);
}

static json_t *paths_value(const Paths *paths) {
    json_t *array = json_array();
    for (size_t i = 0; i < paths->count; i++)
        array = values_append(array, string_value(paths->items[i]));
    return array;
}

static json_t *written_value(const Repair *repair) {
    const Result *after = repair->after;
    return json_pack("{so so so so so so so so}", "file", string_value(repair->file), "patched",
                     paths_value(&repair->patched), "copied", paths_value(&repair->copied),
                     "picture", string_value(repair->comparison), "engines",
                     engines_value(after->engines), "states", count_value(after->states),
                     "cross_checked", count_value(after->cross_checked), "solved",
                     count_value(after->findings[RINGPROOF_SOLVED].count));
}

static json_t *doubts_value(const Result *result) {
    json_t *doubts = json_array();
    for (size_t i = 0; i < result->doubts.count; i++)
        doubts = values_append(doubts, doubt_value(result, &result->doubts.items[i]));
    return doubts;
}

void account_as_json(const Repair *repair, Text *out) {
    const Plan *plan = &repair->plan;
    bool ok = plan->outcome == PLAN_REPAIRED;
    json_t *changes = json_array();
    for (size_t i = 0; i < plan->walls.count; i++)
        changes = values_append(changes, change_value(repair, &plan->walls.items[i]));
    json_t *account = json_pack(
        "{si sb so so so so sb so so so}", "ringproof", 1, "ok", repair_succeeded(repair), "file",
        string_value(repair->before->file), "name", string_value(repair->before->name), "unwanted",
        count_value(repair->before->findings[RINGPROOF_UNWANTED].count), "changes", changes,
        "proven_least", ok && plan->proven_least, "written",
        repair->file ? written_value(repair) : json_null(), "no_repair",
        ok ? json_null() : refusal_value(repair), "doubts", doubts_value(repair_result(repair)));
    values_write(out, account, JSON_INDENT(2) | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15));
    text_add(out, "\n");
}
