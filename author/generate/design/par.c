#include "author/generate/design/par.h"

#include "puzzles/patch.h"
#include "puzzles/states/reachable.h"
#include "solver/play/game.h"

#include <limits.h>

enum { MOST_DESIGNS = 24, MOST_TOO_SHORT = 4, FEWEST_DOORS = 3, MOST_VAIN_WINS = 8 };

/* The one solved state is so many steps from `initial`, shared out among the rings. */
void design_set_waiters_par(int par, Random *random, Design *design) {
    const Ring *rings = design->puzzle.rings;
    int turning = design->puzzle.ring_count - 1, steps[MAX_DESIGN_RINGS], total = 0;
    for (int ring = 0; ring < turning; ring++)
        total += steps[ring] = rings[ring].positions / 2;
    for (int least = par >= turning; total > par;) {
        int ring = random_below(random, turning);
        if (random_below(random, rings[ring].positions / 2) < steps[ring] - least) {
            steps[ring]--;
            total--;
        }
    }
    for (int ring = 0; ring < turning; ring++)
        design->initial[ring] =
            wrap(design->solution[ring] + (random_below(random, 2) ? 1 : -1) * steps[ring],
                 rings[ring].positions);
    design->puzzle.controls.par = par;
}

/* The design as a rider finds it, until a door is walled up. */
typedef struct {
    Pool pool;
    Design *design;
    Maze maze;
    Doorways doorways;
    Connections connections;
} Survey;

static bool survey_anew(Survey *survey) {
    const Puzzle *puzzle = &survey->design->puzzle;
    Pool *pool = &survey->pool;
    pool_free(pool);
    return maze_from_maps(pool, puzzle, &survey->maze) &&
           doorways_find(pool, puzzle, &(Layers){0}, &survey->maze, &survey->doorways) &&
           connections_find(pool, &survey->maze, &survey->doorways, &survey->connections);
}

static int doors_on_edge(const Doorways *doorways, const Doorway *door) {
    int doors = 0;
    for (size_t i = 0; i < doorways->list.count; i++)
        doors += doorways->list.items[i].layer == door->layer &&
                 doorways->list.items[i].outer_edge == door->outer_edge;
    return doors;
}

/* Doors that meet in the solution stay, and with them the ways to all keys. */
static bool mark_solutions_doors(Survey *survey, bool **stays) {
    const Connections *connections = &survey->connections;
    const Maze *maze = &survey->maze;
    bool *open = NEW(&survey->pool, bool, connections->list.count);
    Graph graph;
    Reach reach;
    if (!open || !(*stays = NEW(&survey->pool, bool, survey->doorways.list.count)) ||
        !maze_graph_of(&survey->pool, maze, survey->design->solution, &graph) ||
        !reach_init(&survey->pool, graph.node_count, &reach))
        return false;
    reach_search(&reach, &graph, maze->start, NO_NODE);
    connections_open_in(connections, survey->design->solution, false, open);
    for (size_t i = 0; i < connections->list.count; i++) {
        const Connection *pair = &connections->list.items[i];
        for (int end = 0; open[i] && reach.reached[pair->rooms[0]] && end < 2; end++)
            if (pair->doors[end] != NO_DOORWAY)
                (*stays)[pair->doors[end]] = true;
    }
    return true;
}

/* Walls up a door of a win, on the edge that has the most. An edge with few would give itself away.
 */
static bool wall_up_one(Survey *survey, const Actions *win, bool *walled) {
    const Doorway *best = NULL;
    int most = FEWEST_DOORS;
    bool *stays;
    if (!mark_solutions_doors(survey, &stays))
        return false;
    for (size_t i = 0; i < win->count; i++)
        for (int end = 0; win->items[i].times == 0 && end < 2; end++) {
            uint32_t number = survey->connections.list.items[win->items[i].connection].doors[end];
            if (number == NO_DOORWAY || stays[number])
                continue;
            const Doorway *door = &survey->doorways.list.items[number];
            int doors = doors_on_edge(&survey->doorways, door);
            if (doors > most) {
                best = door;
                most = doors;
            }
        }
    if ((*walled = best))
        wall_up_cells(&survey->design->puzzle.rings[best->ring].map,
                      &(Wall){WALL_IN_DOOR, .door = *best});
    return true;
}

/* A rider can bring any two doors together, so only the rooms decide whether there is one. */
static bool find_way_round(Survey *survey, const Gate *gate, Actions *way) {
    const Connections *connections = &survey->connections;
    Pool *pool = &survey->pool;
    bool *usable = NEW(pool, bool, connections->list.count);
    for (size_t i = 0; usable && i < connections->list.count; i++)
        usable[i] = maze_gate_of(&survey->maze, connections->list.items[i].rooms[0]) != gate &&
                    maze_gate_of(&survey->maze, connections->list.items[i].rooms[1]) != gate;
    WalkGraph graph;
    Graph core;
    Reach reach;
    *way = (Actions){0};
    return usable &&
           walk_graph_build(pool, &survey->design->puzzle, connections,
                            (WalkLimits){.usable = usable}, &graph) &&
           walk_graph_for_core(pool, &graph, false, usable, &core) &&
           reach_init(pool, graph.node_count, &reach) &&
           (!reach_search(&reach, &core, graph.start, GOAL_NODE) ||
            walk_graph_follow(pool, &graph, usable, &reach, reach_place(&reach, GOAL_NODE), way));
}

/* A decoy that leads through a gate's ring is a way round the gate. If that cannot be walled up,
 * the gate is noted, and the doors are left for the sake of the other gates. */
static bool guard_gate(Survey *survey, size_t gate) {
    Design *design = survey->design;
    SCOPED Pool scratch = pool_scratch(&survey->pool);
    Puzzle before;
    Actions way = {0};
    bool ok = puzzle_copy(&scratch, &design->puzzle, &before);
    for (bool walled = true; ok && walled;)
        ok = survey_anew(survey) &&
             find_way_round(survey, &design->puzzle.gates.items[gate], &way) &&
             wall_up_one(survey, &way, &walled);
    for (int ring = 0; ok && way.count > 0 && ring < before.ring_count; ring++) {
        const Map *map = &before.rings[ring].map;
        memcpy(design->puzzle.rings[ring].map.cells, map->cells, (size_t)map->rows * map->columns);
    }
    design->avoidable_gates |= (uint32_t)(way.count > 0) << gate;
    return ok;
}

/* Walls up doors of the wins from the farthest state, or if those can spare none from any, until
 * some state is `par` moves from a win. The walls do not depend on `par`, so any lower one is met
 * on the way. */
static bool lengthen(Survey *survey, uint32_t par, Random *random, int64_t *moves) {
    Design *design = survey->design;
    const Puzzle *puzzle = &design->puzzle;
    Pool *pool = &survey->pool;
    for (bool walled = true; walled;) {
        /* Its many short levels are not worth waking other threads for. */
        Job job = job_of(&(ringproof_options){.threads = 1});
        StateSpace space;
        Game game;
        if (!survey_anew(survey) || !space_init(&space, pool, puzzle) ||
            !game_of_rider(pool, &job, &space, SET_ALL, &survey->connections, &game) ||
            !game_find_initial(&game, par, design->initial, moves))
            return false;
        Position state[MAX_RINGS];
        memcpy(state, design->initial, sizeof state);
        walled = false;
        for (int wins = 0; *moves < par && !walled && wins < MOST_VAIN_WINS; wins++) {
            Playline win;
            if (!(game.initial =
                      grid_bits_of(pool, &game.grid, &space, set_of_state(&space, state))) ||
                !game_find_win(&game, SET_EMPTY, &win) ||
                !wall_up_one(survey, &win.actions, &walled))
                return false;
            for (int ring = 0; ring < puzzle->ring_count; ring++)
                state[ring] = random_below(random, puzzle->rings[ring].positions);
        }
    }
    return true;
}

static int count_avoidable(const Design *design) {
    return __builtin_popcount(design->avoidable_gates);
}

/* One of a seed's designs, with its par as near to `par` as it goes. That is not looked for unless
 * it has fewer avoidable gates than `to_beat`. */
static bool design_ride(Pool *pool, DesignRequest request, int number, uint32_t par, int to_beat,
                        Design *design) {
    request.seed = number == 0 ? request.seed : hash_mix(request.seed, number);
    request.is_straight = request.add_keys != NULL;
    Random random = {request.seed};
    Survey survey = {{pool->error, .limit = DEFAULT_MAX_MEMORY}, .design = design};
    int64_t moves = 0;
    bool ok = design_generate(pool, &request, design) &&
              controls_turn_each_alone(pool, &design->puzzle) &&
              reachable_prepare(pool, &design->puzzle);
    design->puzzle.controls.rides = true;
    for (size_t gate = 0; ok && gate < design->puzzle.gates.count; gate++)
        ok = guard_gate(&survey, gate);
    ok = ok && (count_avoidable(design) >= to_beat || lengthen(&survey, par, &random, &moves));
    design->puzzle.controls.par = (int)moves;
    pool_free(&survey.pool);
    if (!ok && pool->error->kind == RINGPROOF_OVER_LIMIT)
        error_set(pool->error, RINGPROOF_OVER_LIMIT, NOWHERE,
                  "these rings have too many states to search a rider's game; take fewer rings or "
                  "positions");
    return ok;
}

/* Of the designs that meet par, the first with the fewest gates that a rider can get round. */
static bool design_for_rider(Pool *pool, DesignRequest request, int par, Design *design) {
    uint32_t wanted = par > 0 ? par : MAX_PAR;
    int best = -1, fewest_avoidable = INT_MAX, most_moves = 0;
    for (int number = 0, too_short = 0; number < MOST_DESIGNS && too_short < MOST_TOO_SHORT;
         number++) {
        if (!design_ride(pool, request, number, wanted, fewest_avoidable, design)) {
            if (number == 0 || pool->error->kind != RINGPROOF_BAD_INPUT)
                return false;
            continue;
        }
        int moves = design->puzzle.controls.par, avoidable = count_avoidable(design);
        most_moves = MAX(most_moves, moves);
        if (avoidable >= fewest_avoidable)
            continue;
        if (moves < MAX(par, 1)) {
            too_short++;
            continue;
        }
        if (avoidable == 0)
            return true;
        best = number;
        fewest_avoidable = avoidable;
    }
    return best >= 0 ? design_ride(pool, request, best, wanted, INT_MAX, design)
                     : REFUSE(pool->error, NOWHERE,
                              "no maze was found that takes a rider %d move%s: the most was %d; "
                              "add a ring or positions, try another seed, or lower `game.par`",
                              MAX(par, 1), plural(MAX(par, 1)), most_moves);
}

bool design_game(Pool *pool, DesignRequest request, const ringproof_game_options *game,
                 Design *design) {
    int farthest = 0;
    for (int ring = 0; ring < request.ring_count; ring++)
        farthest += request.positions[ring] / 2;
    if (game->par < 0)
        return REFUSE(pool->error, NOWHERE, "`game.par` must be 1 or more, not %d", game->par);
    if (game->par > farthest)
        return REFUSE(
            pool->error, NOWHERE,
            "these rings can be set to any state in %d move%s, so `game.par` cannot be %d; "
            "add a ring or positions, or ask for less",
            farthest, plural(farthest), game->par);
    if (!(game->rides ? design_for_rider(pool, request, game->par, design)
                      : design_generate(pool, &request, design)))
        return false;
    if (!game->rides && game->par > 0)
        design_set_waiters_par(game->par, &(Random){request.seed}, design);
    return true;
}
