#include "solver/reach.h"

#include "support/numbers.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

bool reach_init(Pool *pool, uint32_t node_count, Reach *reach) {
    /* One slot is spare, for the write that follow_edges makes before it knows that it counts. */
    *reach = (Reach){.nodes = pool_alloc_aligned(pool, node_count + 1, sizeof(uint32_t)),
                     .came_from = pool_alloc_aligned(pool, node_count + 1, sizeof(uint32_t)),
                     .reached = pool_alloc_aligned(pool, node_count, sizeof(bool)),
                     .lacking = pool_alloc_aligned(pool, node_count, sizeof(int32_t))};
    return reach->nodes && reach->came_from && reach->reached && reach->lacking;
}

static inline void follow_edges(Reach *reach, const Graph *graph, const EdgeBlock *block,
                                uint32_t node, uint32_t place) {
    const uint32_t *begin = &block->begins[node - block->first_node];
    uint32_t count = reach->count;
    for (uint32_t edge = begin[0], end = begin[1]; edge < end; edge++) {
        uint32_t target = block->targets[edge];
        bool complete = !graph->needs || --reach->lacking[target] == 0;
        reach->nodes[count] = target;
        reach->came_from[count] = place;
        count += complete & !reach->reached[target];
        reach->reached[target] |= complete;
    }
    reach->count = count;
}

void reach_forget(Reach *reach) {
    for (uint32_t i = 0; i < reach->count; i++)
        reach->reached[reach->nodes[i]] = false;
    reach->count = reach->followed = reach->searched = 0;
}

void reach_begin(Reach *reach, const Graph *graph, uint32_t start) {
    assert(start < graph->node_count);
    reach_forget(reach);
    if (graph->needs)
        memcpy(reach->lacking, graph->needs, graph->node_count * sizeof *graph->needs);
    reach->nodes[reach->count++] = start;
    reach->reached[start] = true;
    reach->consulted = (BlockRange){INT_MAX, 0};
}

void reach_give(Reach *reach, const Graph *graph, uint32_t item, uint32_t place) {
    follow_edges(reach, graph, graph->fixed, item, place);
}

void reach_enter(Reach *reach, uint32_t node, uint32_t place) {
    assert(!reach->reached[node]);
    reach->reached[node] = true;
    reach->came_from[reach->count] = place;
    reach->nodes[reach->count++] = node;
}

static bool is_at(const Reach *reach, uint32_t goal) {
    return goal != NO_NODE && reach->reached[goal];
}

bool reach_spread(Reach *reach, const Graph *graph, uint32_t goal) {
    uint32_t place = reach->followed;
    BlockRange consulted = reach->consulted;
    for (; place < reach->count && !is_at(reach, goal); place++) {
        uint32_t node = reach->nodes[place];
        BlockRange blocks =
            graph->blocks_of ? graph->blocks_of[node] : (BlockRange){0, graph->blocks != NULL};
        if (graph->fixed)
            follow_edges(reach, graph, graph->fixed, node, place);
        for (int block = blocks.from; block < blocks.to; block++)
            follow_edges(reach, graph, &graph->blocks[block], node, place);
        consulted = (BlockRange){MIN(consulted.from, blocks.from), MAX(consulted.to, blocks.to)};
    }
    assert(reach->count <= graph->node_count);
    reach->followed = place;
    reach->consulted = consulted;
    return is_at(reach, goal);
}

bool reach_take(Reach *reach, const Graph *graph) {
    uint32_t end = reach->count;
    for (uint32_t place = reach->searched; graph->item_at && place < end; place++)
        if (graph->item_at[reach->nodes[place]] != NO_NODE)
            reach_give(reach, graph, graph->item_at[reach->nodes[place]], place);
    reach->searched = end;
    return reach->count > end;
}

bool reach_finish(Reach *reach, const Graph *graph, uint32_t goal) {
    while (!reach_spread(reach, graph, goal))
        if (!reach_take(reach, graph))
            return false;
    return true;
}

bool reach_search(Reach *reach, const Graph *graph, uint32_t start, uint32_t goal) {
    reach_begin(reach, graph, start);
    return reach_finish(reach, graph, goal);
}

static void unfollow_edges(Reach *reach, const EdgeBlock *block, uint32_t node) {
    const uint32_t *begin = &block->begins[node - block->first_node];
    for (uint32_t edge = begin[0], end = begin[1]; edge < end; edge++)
        reach->lacking[block->targets[edge]]++;
}

void reach_take_back(Reach *reach, const Graph *graph, uint32_t item, uint32_t count) {
    assert(graph->needs && !graph->blocks && count <= reach->count);
    unfollow_edges(reach, graph->fixed, item);
    for (uint32_t place = count; place < reach->followed; place++)
        unfollow_edges(reach, graph->fixed, reach->nodes[place]);
    for (uint32_t place = count; place < reach->count; place++)
        reach->reached[reach->nodes[place]] = false;
    reach->count = reach->followed = count;
}

void reach_copy(Reach *reach, const Reach *original, const Graph *graph) {
    memcpy(reach->nodes, original->nodes, original->count * sizeof *reach->nodes);
    memcpy(reach->came_from, original->came_from, original->count * sizeof *reach->came_from);
    memcpy(reach->reached, original->reached, graph->node_count * sizeof *reach->reached);
    memcpy(reach->lacking, original->lacking, graph->node_count * sizeof *reach->lacking);
    reach->count = original->count;
    reach->followed = original->followed;
    reach->searched = original->searched;
    reach->consulted = original->consulted;
}

uint32_t reach_place(const Reach *reach, uint32_t node) {
    assert(reach->reached[node]);
    uint32_t place = reach->count - 1;
    while (reach->nodes[place] != node)
        place--;
    return place;
}
