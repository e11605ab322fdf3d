#include "puzzles/sequence.h"

#include "puzzles/places.h"

bool whereabouts_spot(Pool *pool, const Puzzle *puzzle, const Layers *layers, Whereabouts where,
                      Spot *spot) {
    if (where.kind != AT_POINT) {
        *spot = where.kind == AT_START  ? layers->start
                : where.kind == AT_GOAL ? layers->goal
                                        : layers->keys.items[where.key];
        return true;
    }
    const Layer *layer = &layers->list.items[where.layer];
    *spot = (Spot){.layer = where.layer};
    return PUSH(pool, spot->cells,
                cell_under(point_plus(layer->center, wall_end_offset(puzzle, layer, where.point))));
}

Aftermath sequence_before(const Sequence *sequence, size_t step) {
    return step == 0 ? (Aftermath){.walker.kind = AT_START} : sequence->after[step - 1];
}

void sequence_open_gates(const Puzzle *puzzle, const Sequence *sequence, size_t step, bool *open) {
    Inventory before = sequence_before(sequence, step).inventory;
    for (size_t i = 0; i < puzzle->gates.count; i++) {
        const Gate *gate = &puzzle->gates.items[i];
        bool is_paid_for = sequence->after[step].inventory.opened & gate->bit;
        open[i] = inventory_passes(puzzle, &before, gate) ||
                  (is_paid_for && inventory_can_open(puzzle, &before, gate));
    }
}

const char *step_kind_name(ringproof_step_kind kind) {
    static const char *const names[] = {
        [RINGPROOF_STEP_MOVE] = "move", [RINGPROOF_STEP_TURN] = "turn",
        [RINGPROOF_STEP_WALK] = "walk", [RINGPROOF_STEP_TAKE] = "take",
        [RINGPROOF_STEP_PASS] = "pass", [RINGPROOF_STEP_OPEN] = "open"};
    return names[kind];
}
