/* The endings of a game whose walker waits until the rings are set. */
#include "puzzles/states/reachable.h"
#include "solver/moves/nearest.h"
#include "solver/play/game.h"
#include "verifier/free_rings.h"
#include "verifier/play/endings.h"
#include "verifier/play/replay.h"
#include "verifier/play/teller.h"

#include <string.h>

/* States that are gone through one by one. */
enum { MOST_TRIED = 1 << 16 };

typedef struct {
    Check *check;
    Result *result;
    Pool pool;
    /* The nearest intended state in which a gate can be opened wrongly, so far. */
    Intern tried; /* the connections that were open */
    uint32_t trap_moves;
} Waiter;

static bool too_many(const Waiter *waiter, const char *what) {
    return FAIL(waiter->pool.error, RINGPROOF_OVER_LIMIT,
                waiter->check->handle->puzzle.controls.play_source,
                "this key has the puzzle checked as a game, and it has too many %s for that; give "
                "the rings fewer positions, or the maze fewer solutions",
                what);
}

/* The settings of the other rings in which the free ones can be turned to a solution. */
static StateSet solvable_settings(Waiter *waiter) {
    Check *check = waiter->check;
    StateSet settings = set_of_settings(&check->space, check->exists);
    StateList all = {&waiter->pool, waiter->result->ring_count, {0}};
    if (!set_list(&check->space, settings, MOST_TRIED + 1, &all) ||
        (state_list_count(&all) > MOST_TRIED && !too_many(waiter, "states beside its free rings")))
        return SET_FAILED;
    bool *solved = NEW(&waiter->pool, bool, state_list_count(&all));
    for (size_t i = 0; solved && i < state_list_count(&all); i++) {
        Position state[MAX_RINGS];
        memcpy(state, state_list_at(&all, i), all.ring_count * sizeof *state);
        if (!free_rings_solve(check, state, &solved[i]))
            return SET_FAILED;
    }
    return solved ? set_of_list(&check->space, &all, solved) : SET_FAILED;
}

static Teller new_teller(const Waiter *waiter) {
    Check *check = waiter->check;
    return teller_new(&waiter->result->pool, check->handle,
                      check_rooms(check) || check->connections ? &check->maze : NULL);
}

static bool tell_setting(Waiter *waiter, Teller *teller, const Position *state) {
    MoveRuns runs;
    bool ok = distances_sequence(&waiter->pool, &waiter->result->play.distances, state, &runs);
    for (size_t i = 0; ok && i < runs.count; i++)
        ok = tell_moves(teller, runs.items[i].move, runs.items[i].times);
    return ok && tell_angles(teller, state);
}

/* The router has chosen the keys, which keeps the graph small however many there are. */
static bool tell_walk(Waiter *waiter, Teller *teller, bool *found) {
    Check *check = waiter->check;
    const Connections *connections = check_connections(check);
    bool *open = connections ? NEW(&waiter->pool, bool, connections->list.count) : NULL;
    if (!open || !router_find(check->router, teller->state, found))
        return false;
    WalkGraph graph;
    Actions walk;
    connections_open_in(connections, teller->state, false, open);
    return walk_graph_build(&waiter->pool, &check->handle->puzzle, connections,
                            (WalkLimits){open, *found ? &check->router->waypoints : NULL},
                            &graph) &&
           walk_graph_find_win(&waiter->pool, &graph, open, &walk, found) &&
           (!*found || (tell_keys(teller) && tell_actions(teller, &graph, &walk)));
}

static bool add_win(Waiter *waiter, StateSet solved) {
    Check *check = waiter->check;
    Play *play = &waiter->result->play;
    StateList nearest = {&waiter->pool, waiter->result->ring_count, {0}};
    bool is_solved;
    if (check->more_solved ||
        !nearest_is_feasible(&play->distances, set_count(&check->space, solved)))
        return too_many(waiter, "states");
    if (!nearest_list(&play->distances, &check->space, solved, 1, &nearest) ||
        (check->free_rings && !free_rings_solve(check, nearest.positions.items, &is_solved)))
        return false;
    Teller teller = new_teller(waiter);
    const Position *state = nearest.positions.items;
    bool has_walk = false;
    bool ok = tell_setting(waiter, &teller, state) &&
              (!teller.maze || tell_walk(waiter, &teller, &has_walk)) &&
              (has_walk || tell_walk_to_goal(&teller));
    Sequence *win = ok ? teller_finish(&teller) : NULL;
    play->sequences[RINGPROOF_WIN] = win;
    if (!win || (has_walk && !replay_steps(check, win)))
        return false;
    /* Another way may solve the state; and if none does, the cross-check has said so. */
    if (win->data.borderline)
        win->data.borderline = !set_contains(&check->space, check->cross_checked, state) &&
                               !check->raster.decide(check->raster.workers[0], state).solved;
    return true;
}

static bool add_trap(Waiter *waiter, const Teller *teller) {
    Sequence *trap = teller_finish(teller);
    waiter->result->play.sequences[RINGPROOF_TRAP] = trap;
    waiter->trap_moves = teller->moves;
    return trap && replay_steps(waiter->check, trap);
}

static bool find_dead_state(Waiter *waiter, StateSet solved) {
    Check *check = waiter->check;
    SCOPED Pool pool = pool_scratch(&check->tables);
    Teller teller = new_teller(waiter);
    Game game;
    Playline trap;
    return game_of_states(&pool, &check->job, &check->space, check->exists, solved, &game) &&
           game_find_trap(&game, &trap) &&
           (!trap.found ||
            (tell_actions(&teller, &game.graph, &trap.actions) && add_trap(waiter, &teller)));
}

/* `open` is by connection, and has one entry to spare. */
static bool try_gates(Waiter *waiter, const Position *state, const bool *open) {
    Check *check = waiter->check;
    const Connections *connections = check->connections;
    uint32_t moves = distance_to(&waiter->result->play.distances, state);
    size_t size = connections->list.count + 1;
    if (moves >= waiter->trap_moves || intern_find(&waiter->tried, open, size) != INTERN_NONE)
        return true;
    SCOPED Pool scratch = pool_scratch(&check->tables);
    WalkGraph graph;
    Actions walk;
    if (!walk_graph_build(&scratch, &check->handle->puzzle, connections,
                          (WalkLimits){.usable = open}, &graph) ||
        !walk_graph_find_trap(&scratch, &graph, open, &walk))
        return false;
    if (walk.count == 0)
        return intern_add(&waiter->tried, open, size) != INTERN_NONE;
    Teller teller = new_teller(waiter);
    return tell_setting(waiter, &teller, state) && tell_keys(&teller) &&
           tell_actions(&teller, &graph, &walk) && add_trap(waiter, &teller);
}

static bool try_intended_states(Waiter *waiter, bool *open) {
    Check *check = waiter->check;
    StateList states = {&waiter->pool, waiter->result->ring_count, {0}};
    bool ok =
        set_list(&check->space, check_solved(check, check->intended), MOST_TRIED + 1, &states) &&
        (state_list_count(&states) <= MOST_TRIED || too_many(waiter, "intended states"));
    for (size_t i = 0; ok && i < state_list_count(&states); i++) {
        connections_open_in(check->connections, state_list_at(&states, i), false, open);
        ok = try_gates(waiter, state_list_at(&states, i), open);
    }
    return ok;
}

static bool opens_alike(const Connections *connections, int seam, int64_t a, int64_t b) {
    OpenConnections first = connections_at(connections, seam, (int)a),
                    second = connections_at(connections, seam, (int)b);
    return first.count == second.count &&
           memcmp(first.items, second.items, first.count * sizeof *first.items) == 0;
}

/* Other doors come and go while an intended route is open. So its offsets are cut, seam by seam,
 * wherever they do, and each piece that the rings can take is tried. */
static bool try_pieces(Waiter *waiter, ArcSet *offsets, int seam, bool *open, int *tries) {
    Check *check = waiter->check;
    const Connections *connections = check->connections;
    Example example;
    if ((++*tries > MOST_TRIED && !too_many(waiter, "intended angles")) ||
        !stances_example(&waiter->pool, &check->maze, &check->space,
                         (Stances){offsets, check->exists, false}, &example))
        return false;
    if (!example.found)
        return true;
    if (seam + 1 == check->maze.layer_count) {
        for (size_t i = 0; i < connections->list.count; i++)
            open[i] = connections->list.items[i].seam == NO_SEAM;
        while (seam-- > 0) {
            OpenConnections at = connections_at(connections, seam, (int)offsets[seam].items->from);
            for (size_t i = 0; i < at.count; i++)
                open[at.items[i]] = true;
        }
        return try_gates(waiter, example.state, open);
    }
    ArcSet whole = offsets[seam];
    bool ok = true;
    for (size_t i = 0; i < whole.count; i++)
        for (Arc piece = {whole.items[i].from, whole.items[i].from + 1};
             ok && piece.from < whole.items[i].to; piece.from = piece.to++) {
            while (piece.to < whole.items[i].to && check->maze.seams[seam].is_free &&
                   opens_alike(connections, seam, piece.from, piece.to))
                piece.to++;
            offsets[seam] = (ArcSet){&piece, 1, 0};
            ok = try_pieces(waiter, offsets, seam + 1, open, tries);
        }
    offsets[seam] = whole;
    return ok;
}

static bool find_wrong_gate(Waiter *waiter) {
    Check *check = waiter->check;
    const Connections *connections = check_connections(check);
    bool *open = connections ? NEW(&waiter->pool, bool, connections->list.count + 1) : NULL;
    if (!open || !check->free_rings)
        return open && try_intended_states(waiter, open);
    int tries = 0;
    for (size_t i = 0; i < check->free_rings->intended.count; i++) {
        ArcSet *offsets = pool_copy(&waiter->pool, check->free_rings->intended.items[i],
                                    check->maze.layer_count, sizeof *offsets);
        if (!offsets || !try_pieces(waiter, offsets, 0, open, &tries))
            return false;
    }
    return true;
}

static bool find_endings(Waiter *waiter) {
    Check *check = waiter->check;
    const Puzzle *puzzle = &check->handle->puzzle;
    if (!any(waiter->result->findings[RINGPROOF_SOLVED].count))
        return endings_of_lost_game(waiter->result);
    StateSet solved =
        puzzle->has_free_ring ? solvable_settings(waiter) : check_solved(check, SET_ALL);
    return solved != SET_FAILED && add_win(waiter, solved) &&
           (!moves_can_strand(&puzzle->controls) || find_dead_state(waiter, solved)) &&
           (puzzle->spending_gates == 0 || check->listed == SET_EMPTY || find_wrong_gate(waiter));
}

bool endings_of_waiter(Check *check, Result *result) {
    Waiter waiter = {check, result, pool_scratch(&check->tables), .trap_moves = UNREACHED_STATE};
    waiter.tried.pool = &waiter.pool;
    bool ok = find_endings(&waiter);
    pool_free(&waiter.pool);
    return ok;
}
