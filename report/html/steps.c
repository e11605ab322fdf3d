#include "report/html/steps.h"

#include "render/strides.h"
#include "report/sequences.h"
#include "report/values.h"

json_t *locks_value(const Puzzle *puzzle, const bool *open, const Inventory *inventory) {
    json_t *gates = json_array(), *taken = json_array();
    for (size_t gate = 0; gate < puzzle->gates.count; gate++)
        if (open[gate])
            gates = values_append(gates, json_integer((json_int_t)gate));
    for (size_t key = 0; key < puzzle->keys.count; key++)
        if (inventory_has_taken(inventory, key))
            taken = values_append(taken, json_integer((json_int_t)key));
    return json_pack("{so so}", "gates", gates, "taken", taken);
}

static void add_stride(Tracer *tracer, const Stride *stride, const ringproof_step *step,
                       const Doorway *doors, json_t *legs) {
    if (stride->line.count > 0) {
        tracer_add_shape(tracer, legs,
                         shape_value(BOARD, stride->line.items, stride->line.count, false));
        return;
    }
    tracer_add_shape(tracer, legs, shape_value(stride[-1].ring, &stride[-1].at, 1, true));
    for (size_t i = 0; i < step->door_count; i++) {
        Point at = drawing_door(tracer->drawing, &doors[i]);
        tracer_add_shape(tracer, legs, shape_value(doors[i].ring, &at, 1, true));
    }
    tracer_add_shape(tracer, legs, shape_value(stride->ring, &stride->at, 1, true));
}

/* How things stand after so many steps. */
static json_t *situation_value(Tracer *tracer, const Sequence *sequence, const Stride *stride,
                               size_t steps) {
    const Puzzle *puzzle = tracer->drawing->scene.puzzle;
    json_t *legs = json_array(), *turns = json_array();
    Aftermath after = sequence_before(sequence, steps);
    if (steps > 0 && !step_turns(&sequence->data.steps[steps - 1]))
        add_stride(tracer, stride, &sequence->data.steps[steps - 1], after.doors, legs);
    bool open[MAX_GATES];
    stride_gates(puzzle, sequence, steps, open);
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        turns = values_append(turns, json_real(360 * stride->turns[ring]));
    return values_join(json_pack("{so so so}", "legs", legs, "turns", turns, "walker",
                                 shape_value(stride->ring, &stride->at, 1, false)),
                       locks_value(puzzle, open, &after.inventory));
}

json_t *steps_value(Tracer *tracer, const Result *result) {
    const Drawing *drawing = tracer->drawing;
    json_t *steps = json_object();
    for (ringproof_ending ending = 0; !tracer->failed && (int)ending < ENDINGS; ending++) {
        const Sequence *sequence = result->play.sequences[ending];
        if (!sequence)
            continue;
        SCOPED Pool scratch = pool_scratch(drawing->pool);
        const Stride *strides =
            strides_find(&scratch, &drawing->scene, drawing->bands, sequence, (Omission){0});
        json_t *list = strides ? json_array() : NULL;
        for (size_t i = 0; list && i <= sequence->data.step_count; i++)
            list = values_append(list, situation_value(tracer, sequence, &strides[i], i));
        steps = values_set(steps, ending_name(ending), list);
    }
    return steps;
}
