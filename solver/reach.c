#include "solver/reach.h"

#include "support/numbers.h"

#include <limits.h>

bool reach_init(Pool *pool, uint32_t node_count, Reach *reach) {
    /* One slot is spare, for the write that follow_edges makes before it knows that it counts. */
    *reach = (Reach){.nodes = pool_alloc_aligned(pool, node_count + 1, sizeof(uint32_t)),
                     .came_from = pool_alloc_aligned(pool, node_count + 1, sizeof(uint32_t)),
                     .reached = pool_alloc_aligned(pool, node_count, sizeof(bool))};
    return reach->nodes && reach->came_from && reach->reached;
}

static void follow_edges(Reach *reach, const EdgeBlock *block, uint32_t place) {
    const uint32_t *begin = &block->begins[reach->nodes[place] - block->first_node];
    uint32_t count = reach->count;
    for (uint32_t edge = begin[0]; edge < begin[1]; edge++) {
        uint32_t target = block->targets[edge];
        reach->nodes[count] = target;
        reach->came_from[count] = place;
        count += !reach->reached[target];
        reach->reached[target] = true;
    }
    reach->count = count;
}

void reach_forget(Reach *reach) {
    for (uint32_t i = 0; i < reach->count; i++)
        reach->reached[reach->nodes[i]] = false;
    reach->count = 0;
}

bool reach_search(Reach *reach, const Graph *graph, uint32_t start, uint32_t goal) {
    reach_forget(reach);
    reach->nodes[0] = start;
    reach->count = 1;
    reach->reached[start] = true;

    BlockRange consulted = {INT_MAX, 0};
    for (uint32_t next = 0; next < reach->count && !reach->reached[goal]; next++) {
        BlockRange blocks =
            graph->blocks_of ? graph->blocks_of[reach->nodes[next]] : (BlockRange){0, 1};
        for (int block = blocks.from; block < blocks.to; block++)
            follow_edges(reach, &graph->blocks[block], next);
        consulted = (BlockRange){MIN(consulted.from, blocks.from), MAX(consulted.to, blocks.to)};
    }
    reach->consulted = consulted;
    return reach->reached[goal];
}

uint32_t reach_place(const Reach *reach, uint32_t node) {
    uint32_t place = reach->count - 1;
    while (reach->nodes[place] != node)
        place--;
    return place;
}
