#include "report/html/findings.h"

#include "puzzles/states/patterns.h"
#include "render/sequence_picture.h"
#include "report/formats.h"
#include "report/html/steps.h"
#include "report/sequences.h"
#include "report/values.h"
#include "verifier/routes/groups.h"

#include <stdio.h>

enum { MOST_WAYS = 5000, MOST_DEAD_ENDS = 12, MOST_INTENDED = 16 };

typedef struct {
    Tracer *tracer;
    const Result *result;
    size_t limit;
    json_t *ways;
} Lister;

/* A state as the viewer looks it up: "3, 11". */
static StateWords key_of(const Result *result, const Position *state) {
    StateWords words = state_words(state, result->rings, result->ring_count), key;
    snprintf(key.text, sizeof key.text, "%.*s", (int)strlen(words.text) - 2, words.text + 1);
    return key;
}

static json_t *groups_value(const Result *result, size_t limit) {
    json_t *groups = json_object();
    for (size_t i = 0; i < finding_shown(&result->findings[RINGPROOF_UNWANTED], limit); i++) {
        const Position *state = result->findings[RINGPROOF_UNWANTED].listed.items[i].positions;
        groups = values_set(groups, key_of(result, state).text,
                            json_integer(result->routes.group_of[i]));
    }
    return groups;
}

static bool has_room_for(const Lister *lister, const char *name) {
    return lister->ways && json_object_size(lister->ways) < MOST_WAYS &&
           !json_object_get(lister->ways, name);
}

static void add_way(Lister *lister, const char *name, const Position *state, const Route *route,
                    bool is_unwanted) {
    if (has_room_for(lister, name))
        lister->ways =
            values_set(lister->ways, name, tracer_way(lister->tracer, state, route, is_unwanted));
}

static void add_dead_end(Lister *lister, const Position *state) {
    StateWords name = key_of(lister->result, state);
    if (has_room_for(lister, name.text))
        lister->ways = values_set(lister->ways, name.text, tracer_dead_end(lister->tracer, state));
}

static void add_examples(Lister *lister) {
    const Routes *routes = &lister->result->routes;
    for (size_t i = 0; i < routes_shown(routes, lister->limit); i++) {
        const RouteGroup *group = &routes->groups.items[i];
        StateWords name = key_of(lister->result, group->example);
        if (group->ranges)
            snprintf(name.text, sizeof name.text, "route %zu", i);
        add_way(lister, name.text, group->example, group->ranges ? &group->route : NULL, true);
    }
}

static void add_listed(Lister *lister) {
    const Result *result = lister->result;
    const Finding *missing = &result->findings[RINGPROOF_MISSING];
    for (size_t i = 0; i < MIN(missing->listed.count, MOST_DEAD_ENDS); i++)
        if (!missing->listed.items[i].unreachable)
            add_dead_end(lister, missing->listed.items[i].positions);
    if (!any(result->findings[RINGPROOF_SOLVED].count))
        add_dead_end(lister, result->play.controls.initial);
    const Finding *solved = &result->findings[RINGPROOF_SOLVED];
    for (int unwanted = 0; unwanted <= !result->has_free_ring; unwanted++)
        for (size_t i = 0; i < solved->listed.count; i++) {
            const ringproof_state *state = &solved->listed.items[i];
            if (state_is_fault(RINGPROOF_SOLVED, state) == unwanted)
                add_way(lister, key_of(result, state->positions).text, state->positions, NULL,
                        unwanted);
        }
}

/* A list that is cut keeps the unwanted states, so these are put to the engines again: the first
 * of `solutions`, and a solved `initial`. */
static json_t *unlisted_value(Lister *lister) {
    const Result *result = lister->result;
    const Drawing *drawing = lister->tracer->drawing;
    const Puzzle *puzzle = &drawing->handle->puzzle;
    json_t *list = json_array();
    if (!any(finding_left_out(&result->findings[RINGPROOF_SOLVED], lister->limit)))
        return list;
    SCOPED Pool scratch = pool_scratch(drawing->pool);
    StateSpace space;
    StateList states = {&scratch, puzzle->ring_count, {0}};
    StateSet intended = space_init(&space, &scratch, puzzle)
                            ? set_of_patterns(&space, &puzzle->solutions, puzzle->whole_symmetry)
                            : SET_FAILED;
    bool ok = intended != SET_FAILED && set_list(&space, intended, MOST_INTENDED, &states) &&
              (!result->play.initial_solved || state_list_add(&states, puzzle->controls.initial));
    for (size_t i = 0; ok && i < state_list_count(&states); i++) {
        ringproof_state state;
        ok = ringproof_decide(drawing->handle, state_list_at(&states, i), &state, scratch.error);
        if (!ok || !state.found_by || state.unreachable)
            continue;
        list = values_append(list, solution_value(result, &state));
        add_way(lister, key_of(result, state.positions).text, state.positions, NULL,
                state_is_fault(RINGPROOF_SOLVED, &state));
    }
    if (!ok)
        json_decref(list);
    return ok ? list : NULL;
}

static json_t *endings_value(const Result *result) {
    json_t *endings = json_array();
    for (ringproof_ending ending = 0; (int)ending < ENDINGS; ending++) {
        if (!ringproof_sequence_to(result, ending))
            continue;
        Text words = {0};
        if (ringproof_sequence_to(result, RINGPROOF_WIN))
            add_ending_sentence(&words, result, ending);
        else
            text_add(&words, "It cannot be won, so the start is a trap.");
        endings = values_append(endings, json_pack("{ss so sb}", "name", ending_name(ending),
                                                   "words", text_value(&words), "fails",
                                                   sequence_fails(&result->play, ending)));
    }
    return endings;
}

/* What was meant and the routes' examples come first, in case not all states can have a line. */
static json_t *drawn_value(Lister *lister, bool with_states) {
    json_t *unlisted = unlisted_value(lister);
    if (with_states || lister->result->has_free_ring)
        add_examples(lister);
    if (with_states)
        add_listed(lister);
    json_t *steps = steps_value(lister->tracer, lister->result);
    return json_pack("{so so so so}", "unlisted", unlisted, "ways", lister->ways, "steps", steps,
                     "shapes", tracer_take_shapes(lister->tracer));
}

json_t *findings_value(Tracer *tracer, const Result *result, size_t limit, bool with_states) {
    Text faults = {0};
    add_play_faults(&faults, result, &(const char *){""});
    return values_join(
        json_pack("{so sb so so}", "group_of", groups_value(result, limit), "passed_as_read",
                  result->passed_as_read, "faults", text_value(&faults), "endings",
                  endings_value(result)),
        tracer ? drawn_value(&(Lister){tracer, result, limit, json_object()}, with_states)
               : json_pack("{s[] s{} s{} s[]}", "unlisted", "ways", "steps", "shapes"));
}
