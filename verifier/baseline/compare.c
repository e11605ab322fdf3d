#include "verifier/baseline/compare.h"

#include "verifier/baseline/states.h"

static bool is_among(Ids ids, const char *id) {
    for (size_t i = 0; i < ids.count; i++)
        if (strcmp(ids.items[i], id) == 0)
            return true;
    return false;
}

static bool compare_doubts(const KnownPuzzle *known, Result *result) {
    Comparison *comparison = &result->comparison;
    Pool *pool = &result->pool;
    bool ok = true;
    for (size_t i = 0; ok && i < result->doubts.count; i++) {
        Doubt doubt = result->doubts.items[i];
        ok = is_among(known->doubts, doubt.id)
                 ? PUSH(pool, comparison->known.doubts, doubt.id)
                 : PUSH(pool, comparison->added.doubts, doubt.id) &&
                       PUSH(pool, comparison->only_new->doubts, doubt);
    }
    for (size_t i = 0; ok && i < known->doubts.count; i++) {
        const char *id = known->doubts.items[i];
        ok = is_among(comparison->known.doubts, id) ||
             ((id = pool_string(pool, id)) && PUSH(pool, comparison->fixed.doubts, id));
    }
    return ok;
}

static uint64_t hash_steps(const Result *result, const ringproof_sequence *sequence) {
    uint64_t hash = 0;
    for (const ringproof_step *step = sequence->steps;
         step < sequence->steps + sequence->step_count; step++) {
        uint32_t state[MAX_RINGS];
        for (int ring = 0; ring < result->ring_count; ring++)
            state[ring] = step->state[ring] * hundredths_a_position(&result->rings[ring]);
        hash = hash_step(hash, step_kind_name(step->kind), step->name, step->ring,
                         (Hundredths){state, result->ring_count, 0});
    }
    return hash;
}

/* A report has only the shortest sequence to each ending, so one with other steps counts as new. */
static bool is_known_sequence(const KnownPuzzle *known, const Result *result, int ending) {
    const Sequence *sequence = result->play.sequences[ending];
    KnownSequence was = known->sequences[ending];
    return sequence && was.exists && was.steps == hash_steps(result, &sequence->data) &&
           (was.is_borderline || !sequence->data.borderline);
}

/* Takes the known faults that are no states out of `only_new`. */
static bool excuse_others(const KnownPuzzle *known, Result *result) {
    Play *play = &result->comparison.only_new->play;
    const Sequence **sequences = play->sequences, *win = sequences[RINGPROOF_WIN];
    play->excuses_no_win = known->others & FAULT_NO_WIN;
    play->initial_solved &= !(known->others & FAULT_INITIAL);
    play->controls.has_par &=
        !(known->others & FAULT_PAR && win && win->data.moves == known->moves);
    if (is_known_sequence(known, result, RINGPROOF_BYPASS))
        sequences[RINGPROOF_BYPASS] = NULL;
    if (win ? is_known_sequence(known, result, RINGPROOF_TRAP) &&
                  (known->others & FAULT_TRAP || play->controls.allows_traps)
            : play->excuses_no_win)
        sequences[RINGPROOF_TRAP] = NULL;
    if (!win || !win->data.borderline || !is_known_sequence(known, result, RINGPROOF_WIN))
        return true;
    Sequence *excused = pool_copy(&result->pool, win, 1, sizeof *win);
    if (excused)
        excused->data.borderline = false;
    return (sequences[RINGPROOF_WIN] = excused);
}

static bool compare(Check *check, const KnownPuzzle *known, size_t limit, Result *result) {
    Comparison *comparison = &result->comparison;
    if (!known_states_compare(check, known, limit, result))
        return false;
    Result *only_new = comparison->only_new;
    if (!compare_doubts(known, result) || !excuse_others(known, result))
        return false;
    unsigned others = result_other_faults(result);
    comparison->added.others = result_other_faults(only_new);
    comparison->known.others = others & ~comparison->added.others;
    comparison->fixed.others = known->others & ~others;
    result_judge(only_new);
    result->passed = only_new->passed;
    if (result->fails_in_doubt)
        ringproof_result_strict(result);
    return true;
}

/* NULL if the baseline's entry can be compared with the puzzle. */
static const char *why_not_compared(const KnownPuzzle *known, const Result *result) {
    if (!known)
        return "does not have this puzzle";
    if (!known->was_checked)
        return "has an error in place of this puzzle's findings";
    uint64_t rings = 0;
    for (const Ring *ring = result->rings; ring < result->rings + result->ring_count; ring++)
        rings = hash_ring(rings, ring->positions, ring->direction, ring->angle);
    return known->ring_count == result->ring_count && known->rings == rings
               ? NULL
               : "is of rings with other `positions`, `direction` or `angle`";
}

bool baseline_compare(Check *check, const ringproof_baseline *baseline, size_t limit,
                      Result *result) {
    Comparison *comparison = &result->comparison;
    Pool *pool = &result->pool;
    const KnownPuzzle *known = baseline_find(baseline, result->file);
    const char *why_not = why_not_compared(known, result);
    if (!(comparison->file = pool_string(pool, baseline->file)) ||
        (known && !(comparison->puzzle = pool_string(pool, known->file))))
        return false;
    if (!why_not)
        return compare(check, known, limit, result);
    comparison->note =
        pool_format(pool, "%s %s, so any fault counts as new.", baseline->file, why_not);
    return comparison->note != NULL;
}
