#include "solver/play/game.h"
#include "puzzles/states/reachable.h"

#include <assert.h>
#include <string.h>

static bool lay_out(Game *game, StateSet exists, StateSet winning) {
    StateSpace *space = game->space;
    job_begin(game->job, "play", 1);
    /* Free rings stay as they are: see connections_open_in. */
    exists = set_of_settings(space, exists);
    return exists != SET_FAILED &&
           grid_build(game->pool, space, exists, game->graph.connections, &game->grid) &&
           (game->initial = grid_bits_of(game->pool, &game->grid, space,
                                         set_of_state(space, space->puzzle->controls.initial))) &&
           (game->winning = grid_bits_of(game->pool, &game->grid, space, winning));
}

bool game_of_rider(Pool *pool, Job *job, StateSpace *space, StateSet exists,
                   const Connections *connections, Game *game) {
    *game = (Game){.pool = pool, .job = job, .space = space};
    return walk_graph_build(pool, space->puzzle, connections, (WalkLimits){0}, &game->graph) &&
           lay_out(game, exists, SET_ALL);
}

bool game_of_states(Pool *pool, Job *job, StateSpace *space, StateSet exists, StateSet solved,
                    Game *game) {
    WalkEdges none = {NEW(pool, uint32_t, 2), NULL};
    *game =
        (Game){pool, job, space,
               .graph = {.node_count = 1, .start = GOAL_NODE, .forwards = none, .backwards = none}};
    return none.begins && lay_out(game, exists, solved);
}

/* Goes back from the end of a line to its beginning, a level at a time. */
typedef struct {
    Game *game;
    const Search *search;
    Position state[MAX_RINGS];
    uint32_t node, level;
    Actions actions; /* the last first */
} Tracer;

static bool is_in_level(const Tracer *tracer, const Position *state, uint32_t node,
                        uint32_t level) {
    Situation situation = {grid_locate(&tracer->game->grid, state), node};
    return search_has(tracer->search, situation) &&
           search_level_of(tracer->search, situation) == level;
}

static bool came_by(const Tracer *tracer, uint32_t node, int move, int sign) {
    Position before[MAX_RINGS];
    memcpy(before, tracer->state, sizeof before);
    return puzzle_move(tracer->game->space->puzzle, move, -sign, before) &&
           is_in_level(tracer, before, node, tracer->level - 1);
}

/* The move by which the search came to a node in this level, or no move if it walked there. The
 * move that follows is preferred, so that the same control is pressed several times in a row. */
static Action move_to(const Tracer *tracer, uint32_t node) {
    const Grid *grid = &tracer->game->grid;
    Action next =
        tracer->actions.count ? tracer->actions.items[tracer->actions.count - 1] : (Action){0};
    if (next.times != 0 && came_by(tracer, node, next.move, COMPARE(next.times, 0)))
        return (Action){.node = node, .move = next.move, .times = COMPARE(next.times, 0)};
    for (const GridMove *move = grid->moves; move < grid->moves + grid->move_count; move++)
        if (came_by(tracer, node, move->move, move->sign))
            return (Action){.node = node, .move = move->move, .times = move->sign};
    return (Action){0};
}

static bool begins_level(const Tracer *tracer, uint32_t node) {
    return tracer->level == 0 ? node == tracer->game->graph.start
                              : move_to(tracer, node).times != 0;
}

/* Back to the nearest node at which this level began. */
static bool walk_back(Tracer *tracer) {
    const WalkGraph *graph = &tracer->game->graph;
    SCOPED Pool scratch = pool_scratch(tracer->game->pool);
    bool *open = NEW(&scratch, bool, graph->connections->list.count);
    Reach reach;
    Graph core;
    if (open)
        connections_open_in(graph->connections, tracer->state, true, open);
    if (!open || !reach_init(&scratch, graph->node_count, &reach) ||
        !walk_graph_for_core(&scratch, graph, true, open, &core))
        return false;
    for (uint32_t node = 0; node < graph->node_count; node++)
        reach_close(&reach, node, !is_in_level(tracer, tracer->state, node, tracer->level));
    reach_search(&reach, &core, tracer->node, NO_NODE);
    uint32_t first = 0;
    while (first < reach.count && !begins_level(tracer, reach.nodes[first]))
        first++;
    if (first == reach.count)
        return FAIL(
            scratch.error, RINGPROOF_INTERNAL, NOWHERE,
            "the search of the game differs from the walks in its states; please report this bug");

    size_t steps = 0;
    for (uint32_t at = first; at != 0; at = reach.came_from[at])
        steps++;
    if (!RESERVE(tracer->game->pool, tracer->actions, steps))
        return false;
    tracer->actions.count += steps;
    Action *step = tracer->actions.items + tracer->actions.count;
    for (uint32_t at = first; at != 0; at = reach.came_from[at])
        *--step = walk_graph_step(graph, open, reach.nodes[at], reach.nodes[reach.came_from[at]]);
    tracer->node = reach.nodes[first];
    return true;
}

static bool move_back(Tracer *tracer) {
    Action move = move_to(tracer, tracer->node);
    Action *next = tracer->actions.count ? &tracer->actions.items[tracer->actions.count - 1] : NULL;
    puzzle_move(tracer->game->space->puzzle, move.move, -move.times, tracer->state);
    tracer->level--;
    if (!next || next->move != move.move || COMPARE(next->times, 0) != move.times)
        return PUSH(tracer->game->pool, tracer->actions, move);
    next->times += move.times;
    return true;
}

static bool search_within(Pool *pool, Job *job, SearchPlan plan, SearchBounds bounds,
                          Search *search) {
    bool ok = search_begin(pool, job, plan, bounds, search);
    while (ok && search->level < bounds.moves)
        ok = search_advance(search);
    return ok;
}

/* The level of every situation would take many times the memory of all the rest. So the search that
 * found `end` bounds one that goes back from there, and that bounds a third, which notes levels. */
static bool trace(Game *game, const Search *first, Situation end, Playline *line) {
    SCOPED Pool scratch = pool_scratch(first->pool);
    SearchPlan from_the_end = {&game->grid, &game->graph, end.node,
                               grid_bits_at(&scratch, &game->grid, end.cell), .backwards = true};
    Search back, search;
    bool ok = from_the_end.states &&
              search_within(&scratch, game->job, from_the_end,
                            (SearchBounds){first, line->moves, .notes_levels = false}, &back) &&
              search_within(&scratch, game->job, first->plan,
                            (SearchBounds){&back, line->moves, .notes_levels = true}, &search);
    Tracer tracer = {game, &search, .node = end.node, .level = line->moves};
    grid_state(&game->grid, end.cell, tracer.state);
    while (ok && (ok = begins_level(&tracer, tracer.node) || walk_back(&tracer)) &&
           tracer.level > 0)
        ok = move_back(&tracer);
    for (size_t i = tracer.actions.count; ok && i-- > 0;)
        ok = PUSH(game->pool, line->actions, tracer.actions.items[i]);
    return ok;
}

/* The line to the first situation that search_pick gives, if there is one. */
static bool find_first(Game *game, const Pool *parent, SearchPlan plan, uint32_t node,
                       const Closure *outside, Situation *end, Playline *line) {
    SCOPED Pool scratch = pool_scratch(parent);
    Search search;
    bool ok = search_begin(&scratch, game->job, plan, (SearchBounds){0}, &search);
    while (ok && !search.is_done && !(line->found = search_pick(&search, node, outside, end)))
        ok = search_advance(&search);
    line->moves = search.level;
    return ok && (!line->found || trace(game, &search, *end, line));
}

static SearchPlan from_the_start(const Game *game) {
    return (SearchPlan){.grid = &game->grid,
                        .graph = &game->graph,
                        .node = game->graph.start,
                        .states = game->initial};
}

static SearchPlan to_the_goal(const Game *game) {
    return (SearchPlan){&game->grid, &game->graph, GOAL_NODE, game->winning, .backwards = true};
}

/* Without leaps, a closure of linked rings is no quicker than the search that it might save. */
static bool rule_out_win(Game *game, SearchPlan plan, bool *is_ruled_out) {
    SCOPED Pool scratch = pool_scratch(game->pool);
    Closure reached;
    if (plan.barred && game->grid.leap_count > 0)
        return true;
    bool ok = closure_find(&scratch, game->job, plan, GOAL_NODE, &reached);
    *is_ruled_out = ok && !closure_has_node(&reached, GOAL_NODE);
    return ok;
}

bool game_find_win(Game *game, StateSet barred, Playline *win) {
    assert(game->graph.connections);
    SearchPlan plan = from_the_start(game);
    Situation end;
    bool is_ruled_out = false;
    *win = (Playline){0};
    return (barred == SET_EMPTY ||
            (plan.barred = grid_bits_of(game->pool, &game->grid, game->space, barred))) &&
           rule_out_win(game, plan, &is_ruled_out) &&
           (is_ruled_out || find_first(game, game->pool, plan, GOAL_NODE, NULL, &end, win));
}

/* A step that loses may be followed by more in the same level. */
static void cut_at_trap(const Closure *winnable, Situation end, Playline *trap) {
    Action *actions = trap->actions.items;
    for (; trap->actions.count > 1 && actions[trap->actions.count - 1].times == 0;
         trap->actions.count--) {
        end.node = actions[trap->actions.count - 2].node;
        if (closure_has(winnable, end))
            return;
    }
}

bool game_find_trap(Game *game, Playline *trap) {
    SCOPED Pool scratch = pool_scratch(game->pool);
    Closure winnable, reached;
    Situation end;
    *trap = (Playline){0};
    if (!closure_find(&scratch, game->job, to_the_goal(game), NO_NODE, &winnable) ||
        !closure_find(&scratch, game->job, from_the_start(game), NO_NODE, &reached))
        return false;
    if (closure_is_within(&reached, &winnable))
        return true;
    if (!find_first(game, &scratch, from_the_start(game), NO_NODE, &winnable, &end, trap))
        return false;
    assert(trap->found);
    cut_at_trap(&winnable, end, trap);
    return true;
}

bool game_find_initial(Game *game, uint32_t moves, Position *state, int64_t *reached) {
    SCOPED Pool scratch = pool_scratch(game->pool);
    Search search;
    *reached = -1;
    for (bool ok = search_begin(&scratch, game->job, to_the_goal(game), (SearchBounds){0}, &search);
         ok; ok = search_advance(&search)) {
        Situation found;
        if (search_pick(&search, game->graph.start, NULL, &found)) {
            grid_state(&game->grid, found.cell, state);
            *reached = search.level;
        }
        if (search.is_done || search.level == moves)
            return true;
    }
    return false;
}
