#include "report/play.h"

#include "puzzles/states/state_list.h"
#include "support/numbers.h"

#include <stdlib.h>

enum { MOST_INTENDED_SHOWN = 5 };

static void add_sequence(Text *words, const Result *result, const Position *state) {
    const Play *play = &result->play;
    SCOPED Pool pool = {.error = &(Error){0}};
    MoveRuns runs;
    words->failed |= !distances_sequence(&pool, &play->distances, state, &runs);
    text_add(words, counted(distance_to(&play->distances, state), "move").text);
    for (size_t i = 0; i < runs.count; i++) {
        MoveRun run = runs.items[i];
        text_format(words, "%s %s %d%s", i == 0 ? ":" : ",",
                    play->controls.has_moves ? "move" : "ring", run.move + 1,
                    run.times < 0 ? " back" : "");
        if (abs(run.times) > 1)
            text_format(words, " ×%d", abs(run.times));
    }
}

void page_sequence(const Page *page, const Result *result, const Position *state) {
    if (ringproof_fewest_moves(result, state) < 0 || result->has_free_ring)
        return;
    Text words = {0};
    add_sequence(&words, result, state);
    page_text(page, "", words);
}

static void add_intended(const Page *page, const Result *result) {
    const Finding *solved = &result->findings[RINGPROOF_SOLVED];
    size_t most = MIN(page->limit, MOST_INTENDED_SHOWN);
    for (size_t i = 0, shown = 0; i < solved->listed.count && shown < most; i++) {
        const ringproof_state *state = &solved->listed.items[i];
        if (!state->intended)
            continue;
        Text words = {0};
        text_format(&words, "%s, intended, takes ",
                    state_words(state->positions, result->rings, result->ring_count).text);
        add_sequence(&words, result, state->positions);
        page_text(page, "", words);
        shown++;
    }
}

void page_play(const Page *page, const Result *result) {
    const Play *play = &result->play;
    if (!has_controls(result))
        return;
    Text words = {0};
    text_format(&words, "starts from %s%s",
                state_words(play->controls.initial, result->rings, result->ring_count).text,
                play->initial_solved ? ", which is already solved; " : "; ");
    if (play->controls.rides)
        text_add(&words, "the walker rides; ");
    if (play->controls.is_one_way)
        text_add(&words, "no move runs backwards; ");
    if (!play->controls.has_moves && count_equal(result->states, play->settings))
        text_add(&words, "each ring turns alone");
    else if (count_equal(result->states, play->settings))
        text_add(&words, "the moves reach every setting of the rings");
    else
        text_format(&words, "the moves reach %s of %s, and only those count",
                    phrase_number(result->states).text,
                    phrase_counted(play->settings, "setting").text);
    page_text(page, "Play", words);
    if (play->is_played && !play->sequences[RINGPROOF_TRAP])
        page_paragraph(page, "", "There is no trap%s.",
                       play->controls.rides && any(result->intended) &&
                               !play->sequences[RINGPROOF_BYPASS]
                           ? " and no bypass"
                           : "");
    if (play->distances.known && !result->has_free_ring)
        add_intended(page, result);
    if (play->note)
        page_paragraph(page, "", "%s", play->note);
}

json_t *with_sequence(json_t *object, const Result *result, const Position *state) {
    const Play *play = &result->play;
    if (ringproof_fewest_moves(result, state) < 0)
        return object;
    SCOPED Pool pool = {.error = &(Error){0}};
    MoveRuns runs;
    json_t *sequence =
        distances_sequence(&pool, &play->distances, state, &runs) ? json_array() : NULL;
    for (size_t i = 0; i < runs.count; i++)
        sequence = values_append(sequence, json_pack("{si si}", "move", runs.items[i].move, "times",
                                                     runs.items[i].times));
    object = values_set(object, "moves", json_integer(distance_to(&play->distances, state)));
    return values_set(object, "sequence", sequence);
}

json_t *moves_value(const Controls *controls, int ring_count) {
    if (!controls->has_moves)
        return json_null();
    json_t *moves = json_array();
    const int *step = controls->steps;
    for (int move = 0; move < controls->move_count; move++) {
        json_t *steps = json_array();
        for (int ring = 0; ring < ring_count; ring++)
            steps = values_append(steps, json_integer(*step++));
        moves = values_append(moves, steps);
    }
    return moves;
}

static json_t *unreachable_value(const Result *result, size_t limit) {
    const Finding *missing = &result->findings[RINGPROOF_MISSING];
    json_t *states = json_array();
    for (size_t i = 0; i < finding_shown(missing, limit); i++)
        if (missing->listed.items[i].unreachable)
            states = values_append(states, positions_value(missing->listed.items[i].positions,
                                                           result->rings, result->ring_count));
    return states;
}

json_t *controls_value(const Result *result, size_t limit) {
    const Play *play = &result->play;
    return json_pack(
        "{sb so sb so so so so so}", "reversible", !play->controls.is_one_way, "initial",
        positions_value(play->controls.initial, result->rings, result->ring_count),
        "initial_solved", play->initial_solved, "moves",
        moves_value(&play->controls, result->ring_count), "settings", count_value(play->settings),
        "unreachable_count", count_value(play->unreachable), "unreachable",
        unreachable_value(result, limit), "note", string_value(play->note));
}
