#include "verifier/play/replay.h"

#include "rasterizer/fill/fill.h"

static bool follow_step(Pool *pool, Fill *fill, const Sequence *sequence, size_t step,
                        bool *followed) {
    const Canvas *canvas = fill->canvas;
    ringproof_step_kind kind = sequence->data.steps[step].kind;
    if (kind == RINGPROOF_STEP_MOVE || kind == RINGPROOF_STEP_TURN)
        return true;
    Whereabouts end = sequence->after[step].walker;
    Spot from, to;
    bool open[MAX_GATES];
    if (!whereabouts_spot(pool, canvas->puzzle, canvas->layers,
                          sequence_before(sequence, step).walker, &from) ||
        !whereabouts_spot(pool, canvas->puzzle, canvas->layers, end, &to))
        return false;
    sequence_open_gates(canvas->puzzle, sequence, step, open);
    bool at_goal = fill_from(fill, sequence->data.steps[step].state, &from, open);
    *followed = end.kind == AT_GOAL ? at_goal : fill_has_spot(fill, &to);
    return true;
}

bool replay_steps(Check *check, Sequence *sequence) {
    if (!(check->engines & RINGPROOF_RASTER))
        return true;
    SCOPED Pool scratch = {.error = check->tables.error};
    Canvas canvas;
    Fill *fill = canvas_init(&scratch, &check->handle->puzzle, check->layers, 0, &canvas)
                     ? fill_new(&scratch, &canvas, 1, false)
                     : NULL;
    bool ok = fill != NULL, followed = true;
    for (size_t step = 0; ok && followed && step < sequence->data.step_count; step++)
        ok = follow_step(&scratch, fill, sequence, step, &followed);
    const Puzzle *puzzle = &check->handle->puzzle;
    sequence->data.replayed = followed;
    sequence->data.borderline = !followed && !puzzle_is_exact(puzzle);
    /* The drawing of a map is not sure for every angle of a free ring. */
    return ok && (followed || !puzzle_is_exact(puzzle) || puzzle->has_free_ring ||
                  FAIL(scratch.error, RINGPROOF_INTERNAL, NOWHERE,
                       "the raster cannot follow the steps that the search found; please report "
                       "this bug"));
}
