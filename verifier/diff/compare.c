/* ringproof_diff. */
#include "verifier/diff/parts.h"

#include "support/object.h"
#include "verifier/doubts.h"
#include "verifier/stages.h"

static bool have_same_states(const Puzzle *old, const Puzzle *new, Error *error) {
    if (old->ring_count != new->ring_count)
        return REFUSE(error, new->source,
                      "this puzzle has %d ring%s and %s has %d, so no state of one is a state of "
                      "the other",
                      new->ring_count, plural(new->ring_count), old->file, old->ring_count);
    for (int ring = 0; ring < new->ring_count; ring++)
        if (old->rings[ring].positions != new->rings[ring].positions)
            return REFUSE(error, new->rings[ring].source,
                          "%s has other `positions` than in %s, so their states cannot be "
                          "compared; give it the same in both",
                          new->rings[ring].label, old->file);
    return true;
}

static void free_results(void *object) {
    const Diff *diff = object;
    for (int version = 0; version < VERSIONS; version++)
        ringproof_result_free(diff->results[version]);
}

static void publish(Diff *diff) {
    const Finding *lost = &diff->only[BEFORE].all, *gained = &diff->only[AFTER].all;
    diff->data = (ringproof_difference){
        .before = diff->results[BEFORE],
        .after = diff->results[AFTER],
        .differs = diff->doors.count > 0 || diff->regrouped.count > 0 || any(lost->count) ||
                   any(gained->count) ||
                   diff->results[BEFORE]->passed != diff->results[AFTER]->passed ||
                   result_play_change(diff->results[BEFORE], diff->results[AFTER]),
        .doors_opened = diff_door_count(diff, DOOR_OPENED),
        .doors_closed = diff_door_count(diff, DOOR_CLOSED),
        .doors_altered = diff_door_count(diff, DOOR_ALTERED),
        .gained = {gained->decimal.text, gained->listed.items, gained->listed.count},
        .lost = {lost->decimal.text, lost->listed.items, lost->listed.count}};
}

const ringproof_difference *ringproof_diff(const ringproof_puzzle *before,
                                           const ringproof_puzzle *after,
                                           const ringproof_options *options,
                                           ringproof_error *error) {
    Pool *pool;
    Diff *diff = object_new(sizeof *diff, free_results, &pool, error);
    Check checks[VERSIONS] = {0};
    ringproof_options verifying = *options;
    verifying.team = NULL;
    verifying.limit = 0;
    bool ok = diff && have_same_states(&before->puzzle, &after->puzzle, error);
    for (int version = 0; ok && version < VERSIONS; version++) {
        diff->pool = pool;
        ok = (diff->results[version] =
                  stages_run_in(&checks[version], version == BEFORE ? before : after, &verifying,
                                doubts_gather, NULL, error));
    }
    if (ok && !(ok = diff_doors(checks, diff) && diff_states(checks, options->limit, diff)))
        explain_memory_cap(&checks[AFTER], error);
    for (int version = 0; version < VERSIONS; version++)
        check_end(&checks[version]);
    if (ok)
        publish(diff);
    return object_if(ok, diff, ok ? NULL : after->puzzle.file, error);
}
