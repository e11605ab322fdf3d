/* The endings of a game whose walker rides. */
#include "solver/play/game.h"
#include "verifier/free_rings.h"
#include "verifier/play/endings.h"
#include "verifier/play/replay.h"
#include "verifier/play/teller.h"

#include <stdlib.h>

bool endings_of_lost_game(Result *result) {
    return (result->play.sequences[RINGPROOF_TRAP] = NEW(&result->pool, Sequence, 1));
}

static bool add_ending(Check *check, const Game *game, const Playline *line,
                       ringproof_ending ending, Result *result) {
    if (!line->found)
        return true;
    Teller teller = teller_new(&result->pool, check->handle, &check->maze);
    Sequence *sequence = tell_keys(&teller) && tell_actions(&teller, &game->graph, &line->actions)
                             ? teller_finish(&teller)
                             : NULL;
    result->play.sequences[ending] = sequence;
    return sequence && replay_steps(check, sequence);
}

static bool is_accepted(Check *check, const Position *state, bool *accepted) {
    bool ok = free_rings_intend(check, state, accepted);
    *accepted |= set_contains(&check->space, check->allowed, state);
    return ok;
}

/* The search leaves the angles of free rings open, so it cannot keep out of any. But the win turns
 * one ring at a time, which nearly always does. */
static bool find_free_bypass(Check *check, Result *result) {
    const Puzzle *puzzle = &check->handle->puzzle;
    const Sequence *win = result->play.sequences[RINGPROOF_WIN];
    bool accepted = false;
    if (!is_accepted(check, puzzle->controls.initial, &accepted))
        return false;
    if (accepted)
        return true;
    for (const ringproof_step *step = win->data.steps;
         step < win->data.steps + win->data.step_count; step++)
        for (int undone = 0; !accepted && undone < MAX(abs(step->times), 1); undone++) {
            Position state[MAX_RINGS];
            memcpy(state, step->state, puzzle->ring_count * sizeof *state);
            puzzle_move(puzzle, step->move, -COMPARE(step->times, 0) * undone, state);
            if (!is_accepted(check, state, &accepted))
                return false;
        }
    result->play.sequences[RINGPROOF_BYPASS] = win;
    return !accepted || FAIL(check->tables.error, RINGPROOF_OVER_LIMIT, puzzle->solutions_source,
                             "the shortest win sets an intended route, and with a free ring it "
                             "cannot be told whether a rider could win without; give the ring "
                             "`positions`, or remove `solutions`");
}

static bool find_bypass(Check *check, Game *game, Result *result) {
    Playline bypass;
    if (check->listed == SET_EMPTY)
        return true;
    if (check->handle->puzzle.has_free_ring)
        return find_free_bypass(check, result);
    return game_find_win(game, set_union(&check->space, check->intended, check->allowed),
                         &bypass) &&
           add_ending(check, game, &bypass, RINGPROOF_BYPASS, result);
}

bool endings_of_rider(Check *check, Result *result) {
    const Puzzle *puzzle = &check->handle->puzzle;
    const Connections *connections = check_connections(check);
    SCOPED Pool pool = pool_scratch(&check->tables);
    Game game;
    Playline win, trap = {0};
    job_begin(&check->job, "play", 1);
    if (!connections ||
        !game_of_rider(&pool, &check->job, &check->space, check->exists, connections, &game) ||
        !game_find_win(&game, SET_EMPTY, &win))
        return false;
    if (!win.found)
        return endings_of_lost_game(result);
    bool may_have_trap = moves_can_strand(&puzzle->controls) || puzzle->spending_gates > 0;
    return add_ending(check, &game, &win, RINGPROOF_WIN, result) &&
           find_bypass(check, &game, result) && (!may_have_trap || game_find_trap(&game, &trap)) &&
           add_ending(check, &game, &trap, RINGPROOF_TRAP, result);
}
