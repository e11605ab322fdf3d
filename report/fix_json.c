/* A repair as JSON. */
#include "report/doors.h"
#include "report/fix_words.h"
#include "report/sequences.h"
#include "report/values.h"

static json_t *change_value(const ringproof_change *change) {
    json_t *rest =
        change->in_door
            ? json_pack("{ss so}", "kind", "door", "degrees", measure_value(change->degrees))
            : json_pack("{ss so so}", "kind", "corridor", "from", place_source_value(&change->from),
                        "to", place_source_value(&change->to));
    return values_join(place_value(&change->middle), rest);
}

static json_t *blocker_value(const ringproof_repair *repair, const ringproof_blocker *blocker) {
    json_t *doors = json_array();
    for (size_t i = 0; i < blocker->door_count; i++)
        doors = values_append(doors, place_value(&blocker->doors[i]));
    Text words = blocker_words(repair, blocker);
    const Result *result = repair->before;
    return json_pack("{so so so sb sb so}", "state",
                     positions_value(blocker->state, result->rings, result->ring_count), "message",
                     text_value(&words), "intended",
                     positions_value(blocker->intended, result->rings, result->ring_count),
                     "same_doors", blocker->same_doors, "inevitable", blocker->inevitable, "doors",
                     doors);
}

static json_t *refusal_value(const ringproof_repair *repair) {
    static const char *const kinds[] = {[RINGPROOF_NOTHING_TO_KEEP] = "no_solutions",
                                        [RINGPROOF_INTENDED_MISSING] = "intended_missing",
                                        [RINGPROOF_INSEPARABLE] = "inseparable",
                                        [RINGPROOF_ENGINES_DISAGREE] = "borderline",
                                        [RINGPROOF_GAVE_UP] = "gave_up",
                                        [RINGPROOF_PLAY_STANDS] = "play_stands"};
    json_t *states = json_array();
    for (size_t i = 0; i < repair->blocker_count; i++)
        states = values_append(states, blocker_value(repair, &repair->blockers[i]));
    Text advice = repair_advice(repair);
    return json_pack("{ss ss so so so}", "kind", kinds[repair->outcome], "message",
                     repair_reason(repair), "reason", string_value(repair->reason), "advice",
                     text_value(&advice), "states", states);
}

static json_t *paths_value(const Paths *paths) {
    json_t *array = json_array();
    for (size_t i = 0; i < paths->count; i++)
        array = values_append(array, string_value(paths->items[i]));
    return array;
}

static json_t *written_value(const Repair *repair) {
    const Result *after = repair->data.after;
    return json_pack("{so so so so so so so so so}", "file", string_value(repair->file), "patched",
                     paths_value(&repair->patched), "layers", paths_value(&repair->layers),
                     "copied", paths_value(&repair->copied), "picture",
                     string_value(repair->comparison), "engines", engines_value(after->engines),
                     "states", count_value(after->states), "cross_checked",
                     count_value(after->cross_checked), "solved",
                     count_value(after->findings[RINGPROOF_SOLVED].count));
}

void repair_as_json(const Repair *repair, Text *out) {
    const ringproof_repair *data = &repair->data;
    bool ok = data->outcome == RINGPROOF_REPAIRED;
    json_t *changes = json_array();
    for (size_t i = 0; i < data->change_count; i++)
        changes = values_append(changes, change_value(&data->changes[i]));
    json_t *report = json_pack(
        "{si sb so so so so sb so so so}", "ringproof", 1, "ok", repair_succeeded(data), "file",
        string_value(data->before->file), "name", string_value(data->before->name), "unwanted",
        count_value(data->before->findings[RINGPROOF_UNWANTED].count), "changes", changes,
        "proven_least", ok && data->proven_least, "written",
        repair->file ? written_value(repair) : json_null(), "no_repair",
        ok ? json_null() : refusal_value(data), "doubts", doubts_value(repair_result(data)));
    if (data->before->play.is_played)
        report = values_join(
            report, json_pack("{s{so so}}", "play", "before", play_value(data->before), "after",
                              data->after ? play_value(data->after) : json_null()));
    values_write(out, report, JSON_INDENT(2) | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15));
    text_add(out, "\n");
}
