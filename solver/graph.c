#include "solver/graph.h"

#include <assert.h>
#include <string.h>

void arrows_index(const Arrows *arrows, uint32_t first, uint32_t count, uint32_t *block) {
    uint32_t *begins = block;
    uint32_t *targets = block + count + 1;
    memset(begins, 0, (count + 1) * sizeof *begins);
    for (size_t i = 0; i < arrows->count; i++)
        begins[arrows->items[i].from - first]++;
    for (uint32_t node = 1; node <= count; node++)
        begins[node] += begins[node - 1];
    assert(begins[count] == arrows->count);
    for (size_t i = arrows->count; i-- > 0;)
        targets[--begins[arrows->items[i].from - first]] = arrows->items[i].to;
}

uint32_t graph_add_node(GraphBuilder *builder, int32_t needs) {
    builder->failed = builder->failed || !PUSH(builder->pool, builder->needs, needs) ||
                      !PUSH(builder->pool, builder->item_at, NO_NODE);
    return builder->failed ? 0 : builder->needs.count - 1;
}

void graph_add_edge(GraphBuilder *builder, uint32_t from, uint32_t to) {
    builder->failed = builder->failed || !PUSH(builder->pool, builder->arrows, (Arrow){from, to});
}

uint32_t graph_at_least(GraphBuilder *builder, uint32_t item, uint32_t count) {
    const uint32_t key[] = {item, count};
    builder->counters.pool = builder->pool;
    uint32_t counter =
        builder->failed ? INTERN_NONE : intern_add(&builder->counters, key, sizeof key);
    if (counter == builder->counter_nodes.count) {
        uint32_t node = graph_add_node(builder, (int32_t)count);
        graph_add_edge(builder, item, node);
        builder->failed = builder->failed || !PUSH(builder->pool, builder->counter_nodes, node);
    }
    builder->failed |= counter == INTERN_NONE;
    return builder->failed ? 0 : builder->counter_nodes.items[counter];
}

void graph_add_guarded_edge(GraphBuilder *builder, uint32_t from, uint32_t to,
                            const Requirement *requirement, TermNode *node_of,
                            const void *context) {
    for (size_t i = 0; i < requirement->count; i++) {
        const Clause *clause = &requirement->items[i];
        if (clause->count == 0) {
            graph_add_edge(builder, from, to);
            continue;
        }
        uint32_t all = graph_add_node(builder, (int32_t)clause->count + 1);
        graph_add_edge(builder, from, all);
        graph_add_edge(builder, all, to);
        for (size_t j = 0; j < clause->count; j++) {
            uint32_t term = node_of(builder, context, clause->items[j]);
            if (term != NO_NODE)
                graph_add_edge(builder, term, all);
        }
    }
}

bool graph_finish(GraphBuilder *builder, Graph *graph) {
    uint32_t nodes = builder->needs.count;
    EdgeBlock *fixed = builder->failed ? NULL : NEW(builder->pool, EdgeBlock, 1);
    uint32_t *block =
        fixed ? NEW(builder->pool, uint32_t, nodes + 1 + builder->arrows.count) : NULL;
    if (!block)
        return false;
    arrows_index(&builder->arrows, 0, nodes, block);
    *fixed = (EdgeBlock){0, block, block + nodes + 1};
    *graph = (Graph){.node_count = nodes,
                     .fixed = fixed,
                     .needs = builder->needs.items,
                     .item_at = builder->item_at.items};
    return true;
}
