/* Prints the room graph of a puzzle of maps as facts for peers/rooms.lp. */
#include "bench/tools/tool.h"
#include "solver/rooms/maze.h"

static void print_junction(const Maze *maze, int seam, uint32_t junction) {
    EdgeBlock block = seam_junction(maze, seam, junction);
    for (uint32_t room = 0; room < maze->layers[seam].room_count; room++)
        for (uint32_t edge = block.begins[room]; edge < block.begins[room + 1]; edge++)
            printf("joins(%d,%u,%u,%u).\n", seam, junction, block.first_node + room,
                   block.targets[edge]);
}

static void print_seam(const Maze *maze, int index) {
    const Seam *seam = &maze->seams[index];
    printf("seam(%d,%d,%d,%d).\n", index, seam->strides[INNER_SIDE], seam->strides[OUTER_SIDE],
           seam->offsets);
    uint32_t junctions = 0;
    for (int offset = 0; offset < seam->offsets; offset++) {
        printf("junction(%d,%d,%u).\n", index, offset, seam->junction_at[offset]);
        junctions = MAX(junctions, seam->junction_at[offset] + 1);
    }
    for (uint32_t junction = 0; junction < junctions; junction++)
        print_junction(maze, index, junction);
}

int main(int argc, char **argv) {
    require(argc == 2, "usage: room_facts PUZZLE");
    Error error = {0};
    ringproof_puzzle *handle = require_puzzle(argv[1], &error);
    require(handle->puzzle.has_maps, "room_facts takes a puzzle of maps");
    Maze maze;
    require(maze_from_maps(&handle->pool, &handle->puzzle, &maze), error.message);

    printf("start(%u). goal(%u).\n", maze.start, maze.goal);
    for (int layer = 0; layer < maze.layer_count; layer++) {
        printf("layer(%d,%d).\n", layer, maze.layers[layer].positions);
        if (maze.layers[layer].ring != BOARD)
            printf("ring(%d,%d).\n", layer, maze.layers[layer].ring);
        if (layer > 0)
            print_seam(&maze, layer - 1);
    }
    ringproof_close(handle);
    return 0;
}
