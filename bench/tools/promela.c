/* Writes a riding game as a Promela model for SPIN, and prints as JSON what a full search of
 * ringproof's finds in it.
 *
 * SPIN is left nothing to do but the search. Its state is the rings' positions and the walker's
 * node, which stands for the room and the keys. Each move or step is one transition, the open doors
 * are looked up in a table, and all wins are one state. */
#include "bench/tools/tool.h"
#include "solver/play/game.h"
#include "verifier/play/endings.h"

#include <inttypes.h>

typedef LIST(uint32_t) Numbers;

/* Where a walker can step to: by node, then by the side of its layer, then by that seam's offset.
 * Steps that cross no seam count as the outer side's. */
typedef struct {
    Numbers seams, firsts; /* by node and side; the latter is where its offsets begin in `begins` */
    Numbers begins, targets;
    uint32_t most[SEAM_SIDES]; /* targets at once */
} Steps;

static void add(Pool *pool, Numbers *numbers, size_t number) {
    require(PUSH(pool, *numbers, (uint32_t)number), "out of memory");
}

static bool has(const uint32_t *numbers, size_t from, size_t to, uint32_t number) {
    while (from < to && numbers[from] != number)
        from++;
    return from < to;
}

static void add_targets(const Game *game, uint32_t node, int side, OpenConnections open,
                        Steps *steps) {
    const WalkEdges *edges = &game->graph.forwards;
    size_t first = steps->targets.count;
    add(game->pool, &steps->begins, first);
    for (uint32_t i = edges->begins[node]; i < edges->begins[node + 1]; i++) {
        WalkEdge edge = edges->edges[i];
        bool is_open = game->graph.connections->list.items[edge.connection].seam == NO_SEAM
                           ? side == OUTER_SIDE
                           : has(open.items, 0, open.count, edge.connection);
        if (is_open && !has(steps->targets.items, first, steps->targets.count, edge.to))
            add(game->pool, &steps->targets, edge.to);
    }
    steps->most[side] = MAX(steps->most[side], steps->targets.count - first);
}

static Steps list_steps(const Game *game) {
    const Connections *connections = game->graph.connections;
    const Maze *maze = connections->maze;
    Steps steps = {0};
    for (uint32_t node = 0; node < game->graph.node_count; node++)
        for (int side = 0; side < SEAM_SIDES; side++) {
            int seam = maze_layer_of(maze, game->graph.rooms[node]) + side - 1;
            bool exists = seam >= 0 && seam + 1 < maze->layer_count;
            add(game->pool, &steps.seams, exists ? seam : maze->layer_count);
            add(game->pool, &steps.firsts, steps.begins.count);
            for (int offset = 0; offset < (exists ? maze->seams[seam].offsets : 1); offset++)
                add_targets(game, node, side,
                            exists ? connections_at(connections, seam, offset)
                                   : (OpenConnections){0},
                            &steps);
        }
    add(game->pool, &steps.begins, steps.targets.count);
    return steps;
}

/* SPIN limits the length of embedded C, so the tables are in a header. */
static void write_table(FILE *file, const char *name, const Numbers *numbers) {
    fprintf(file, "static const unsigned %s[] = {", name);
    for (size_t i = 0; i < numbers->count; i++)
        fprintf(file, "%u,", numbers->items[i]);
    fputs("0};\n", file);
}

static void write_header(FILE *file, const Maze *maze, const Steps *steps) {
    write_table(file, "rp_seams", &steps->seams);
    write_table(file, "rp_firsts", &steps->firsts);
    write_table(file, "rp_begins", &steps->begins);
    write_table(file, "rp_targets", &steps->targets);
    fputs("#define OFFSET(seam) (", file);
    for (int seam = 0; seam + 1 < maze->layer_count; seam++) {
        fprintf(file, "seam == %d ? (0u", seam);
        for (int side = 0; side < SEAM_SIDES; side++)
            if (maze->layers[seam + side].ring != BOARD)
                fprintf(file, " + %du * now.ring%d", maze->seams[seam].strides[side],
                        maze->layers[seam + side].ring);
        fprintf(file, ") %% %du : ", maze->seams[seam].offsets);
    }
    fputs("0)\n", file);
    for (int side = 0; side < SEAM_SIDES; side++)
        fprintf(file,
                "#define BEGINS_%d (rp_begins + rp_firsts[2 * now.node + %d] + "
                "OFFSET(rp_seams[2 * now.node + %d]))\n",
                side, side, side);
}

static void write_move(FILE *file, const Puzzle *puzzle, const GridMove *move) {
    const int *steps = move_steps(puzzle, move->move);
    fprintf(file, "  :: d_step { node != %d", GOAL_NODE);
    for (int i = 0; i < puzzle->ring_count; i++) {
        const Ring *ring = &puzzle->rings[i];
        int by = move->sign * steps[i];
        if (by != 0 && ring->has_stops)
            fprintf(file, " && (ring%d + %d) %% %d %s %d", i, ring->positions - ring->travel.first,
                    ring->positions, by > 0 ? "<" : ">=", (by > 0 ? ring->travel.length : 0) - by);
    }
    for (int i = 0; i < puzzle->ring_count; i++)
        if (steps[i] != 0)
            fprintf(file, "; ring%d = (ring%d + %d) %% %d", i, i,
                    (int)wrap(move->sign * steps[i], puzzle->rings[i].positions),
                    puzzle->rings[i].positions);
    fputs(" }\n", file);
}

/* With `byte` for `int`, the search takes over ten times as long. */
static void write_model(FILE *file, const Game *game, const Steps *steps) {
    const Puzzle *puzzle = game->space->puzzle;
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        fprintf(file, "int ring%d = %d;\n", ring, puzzle->controls.initial[ring]);
    fprintf(file, "int node = %u;\n", game->graph.start);
    fputs("c_code {\n\\#include \"steps.h\"\n}\nactive proctype player() {\nend: do\n", file);
    for (int i = 0; i < game->grid.move_count; i++)
        write_move(file, puzzle, &game->grid.moves[i]);
    for (int side = 0; side < SEAM_SIDES; side++)
        for (uint32_t nth = 0; nth < steps->most[side]; nth++) {
            fprintf(file, "  :: d_step { c_expr { BEGINS_%d[0] + %u < BEGINS_%d[1] }; ", side, nth,
                    side);
            fprintf(file, "c_code { if ((now.node = rp_targets[BEGINS_%d[0] + %u]) == %d) ", side,
                    nth, GOAL_NODE);
            for (int ring = 0; ring < puzzle->ring_count; ring++)
                fprintf(file, "now.ring%d = ", ring);
            fputs("0; } }\n", file);
        }
    fprintf(file, "  :: d_step { node == %d; c_code { puts(\"winnable\"); } }\n  od\n}\n",
            GOAL_NODE);
}

/* All wins count as one. */
static uint64_t count_situations(const Game *game, const Closure *reached) {
    uint64_t count = 0;
    bool is_won = false;
    for (uint32_t row = 0; row < grid_row_count(&game->grid); row++)
        for (uint32_t node = 0; node < game->graph.node_count; node++)
            for (int column = 0; column < game->grid.columns; column++) {
                bool found = closure_has(reached, (Situation){{row, column}, node});
                is_won |= found && node == GOAL_NODE;
                count += found && node != GOAL_NODE;
            }
    return count + is_won;
}

int main(int argc, char **argv) {
    require(argc == 4, "usage: promela PUZZLE MODEL.pml steps.h");
    Error error = {0};
    ringproof_puzzle *handle = require_puzzle(argv[1], &error);
    const Puzzle *puzzle = &handle->puzzle;
    require(puzzle->controls.rides && !puzzle->has_free_ring,
            "promela takes a riding game without free rings");
    Check check;
    Game game;
    Closure reached;
    require(check_begin(&check, handle, &(ringproof_options){0}, &error) &&
                check_connections(&check) &&
                game_of_rider(&check.tables, &check.job, &check.space, check.exists,
                              check.connections, &game) &&
                closure_find(&check.tables, &check.job,
                             (SearchPlan){.grid = &game.grid,
                                          .graph = &game.graph,
                                          .node = game.graph.start,
                                          .states = game.initial},
                             NO_NODE, &reached),
            error.message);

    Steps steps = list_steps(&game);
    FILE *model = fopen(argv[2], "w"), *header = fopen(argv[3], "w");
    require(model && header, "cannot write the model");
    write_model(model, &game, &steps);
    write_header(header, &check.maze, &steps);
    require(fclose(model) == 0 && fclose(header) == 0, "cannot write the model");
    printf("{\"situations\": %" PRIu64 ", \"may_have_trap\": %s}\n",
           count_situations(&game, &reached),
           moves_can_strand(&puzzle->controls) || puzzle->spending_gates > 0 ? "true" : "false");
    check_end(&check);
    ringproof_close(handle);
    return 0;
}
