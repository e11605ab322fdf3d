#include "author/fix/repair.h"

#include "author/fix/looks.h"
#include "puzzles/file/rewrite.h"
#include "puzzles/patch.h"
#include "puzzles/places.h"
#include "support/object.h"
#include "support/platform/path.h"

#include <stdlib.h>

static void free_parts(void *object) {
    const Repair *repair = object;
    ringproof_result_free((Result *)repair->data.before);
    ringproof_result_free((Result *)repair->data.after);
}

/* From the centre outwards and then the board, each edge clockwise. */
static int by_place(const void *first, const void *second) {
    const ringproof_place *a = first, *b = second;
    int order = COMPARE((unsigned)a->ring, (unsigned)b->ring);
    if (order == 0)
        order = strcmp(a->edge ? a->edge : "", b->edge ? b->edge : "");
    if (order == 0)
        order = COMPARE(a->degrees, b->degrees);
    return order != 0 ? order : a->y != b->y ? COMPARE(a->y, b->y) : COMPARE(a->x, b->x);
}

static bool find(Repair *repair) {
    ringproof_options options = repair->verifying;
    options.limit = 1;
    const Result *before = repair->data.before =
        ringproof_verify(repair->original, &options, repair->pool->error);
    Plan plan = {RINGPROOF_REPAIRED, .proven_least = true};
    ringproof_puzzle *plain = NULL;
    Result *after = NULL;
    if (!before || (!before->passed_as_read &&
                    (!plan_repair(repair->pool, repair->original, &options, &plan, &plain) ||
                     !looks_choose(repair->original, plain, &repair->verifying, &plan.walls, &after,
                                   repair->pool->error))))
        return false;

    ringproof_change *changes = NEW(repair->pool, ringproof_change, plan.walls.count);
    repair->walls = plan.walls;
    repair->data = (ringproof_repair){plan.outcome,         changes,
                                      plan.walls.count,     plan.proven_least,
                                      plan.blockers.items,  plan.blockers.count,
                                      .before = before,     .after = after,
                                      .reason = plan.reason};
    bool ok = changes != NULL;
    for (size_t i = 0; ok && i < plan.walls.count; i++)
        ok = change_of_wall(repair->pool, repair->original, &plan.walls.items[i], &changes[i]);
    if (ok)
        qsort(changes, plan.walls.count, sizeof *changes, by_place);
    return ok;
}

Repair *repair_find(const ringproof_puzzle *original, const ringproof_options *options,
                    Error *error) {
    Pool *pool;
    Repair *repair = object_new(sizeof *repair, free_parts, &pool, error);
    if (repair)
        *repair = (Repair){.pool = pool, .original = original, .verifying = job_options(options)};
    return object_if(repair && find(repair), repair, original->puzzle.file, error);
}

/* Walls can raise a doubt: a state that every reading solved may now be solved by only some. */
bool repair_verify(Repair *repair) {
    if (repair->walls.count == 0 || repair->data.after)
        return true;
    Error *error = repair->pool->error;
    ringproof_puzzle *patched = patch_open(repair->original, &repair->walls, error);
    repair->data.after = patched ? ringproof_verify(patched, &repair->verifying, error) : NULL;
    ringproof_close(patched);
    return repair->data.after != NULL;
}

/* UTF-16 cannot be edited, and an SVG is not patched as pixels. */
static bool hand_over(Repair *repair) {
    const ringproof_puzzle *original = repair->original;
    Pool *pool = repair->pool;
    bool can = repair->walls.count > 0 && !memchr(original->text.start, '\0', original->text.size);
    for (size_t i = 0; can && i < repair->walls.count; i++)
        for (int mask = false; mask <= true; mask++)
            can &= ring_art(&original->puzzle, repair->walls.items[i].door.ring, mask)
                       .pixels_per_unit == 0;
    if (!can)
        return true;

    Patch patch;
    Document document;
    if (!patch_apply(pool, original, &repair->walls, &patch) ||
        !document_open(pool, original->puzzle.file, original->text, &document) ||
        !document_set_maps(&document, &patch.puzzle) ||
        !(repair->data.text = document_text(&document)))
        return false;
    /* The patch has supplied its pictures after the original's. */
    ringproof_picture *pictures =
        patch.pictures.count ? &patch.puzzle.supplied.items[original->puzzle.supplied.count] : NULL;
    repair->data.pictures = pictures;
    for (size_t i = 0; i < patch.pictures.count; i++, repair->data.picture_count++)
        if (!(pictures[i].name =
                  pool_string(pool, path_from(original->puzzle.file, pictures[i].name))))
            return false;
    return true;
}

const ringproof_repair *ringproof_find_repair(const ringproof_puzzle *puzzle,
                                              const ringproof_repair_options *options,
                                              ringproof_error *error) {
    ringproof_repair_options own;
    if (!options_read(&own, sizeof own, options, error))
        return NULL;
    ringproof_options verifying = {.threads = own.threads,
                                   .max_memory = own.max_memory,
                                   .progress = own.progress,
                                   .user = own.user};
    Repair *repair = repair_find(puzzle, &verifying, error);
    return object_if(repair && repair_verify(repair) && hand_over(repair), repair,
                     puzzle->puzzle.file, error);
}
