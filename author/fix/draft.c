/* Drafts the repaired puzzle's files, and verifies those very files. */
#include "author/fix/bundle.h"
#include "author/fix/repair.h"
#include "support/image/overlay.h"
#include "support/platform/file.h"

#include <string.h>

typedef struct {
    Repair *repair;
    Bundle bundle;
    Staging *staging;
} Drafter;

static const char *last_path(const Staging *staging) {
    return staging->files.items[staging->files.count - 1].path;
}

static bool copy_file(Pool *pool, Art art, const char *to) {
    SCOPED Pool scratch = pool_scratch(pool);
    Bytes bytes;
    return file_read(&scratch, art.path, SIZE_MAX, art.source, &bytes) &&
           file_write(to, bytes.data, bytes.size, pool->error);
}

static bool write_patched(Pool *pool, Art art, const PatchedPicture *patched, const char *to) {
    if (art.pixels_per_unit == 0)
        return picture_write_png(&patched->picture, to, pool->error);
    for (size_t i = 0; i < patched->strokes.count; i++)
        if (patched->strokes.items[i].color.a == 0)
            return REFUSE(
                pool->error, art.source,
                "the walls of %s are holes in it, which no added stroke can make; run fix "
                "without `options.folder`, and cut the walls that it lists yourself",
                art.path);
    Bytes text;
    return svg_with_strokes(pool, art.path, art.source, patched->strokes, &text) &&
           file_write(to, text.data, text.size, pool->error);
}

static bool draft_picture(Drafter *drafter, const BundledPicture *picture) {
    Repair *repair = drafter->repair;
    Pool *pool = repair->pool;
    const char *draft = staging_add(drafter->staging, picture->name);
    Paths *list = picture->patched ? &repair->patched : &repair->copied;
    return draft && PUSH(pool, *list, last_path(drafter->staging)) &&
           (picture->patched ? write_patched(pool, picture->original, picture->patched, draft)
                             : copy_file(pool, picture->original, draft));
}

static bool draft_layer(Drafter *drafter, const BundledPicture *picture) {
    Repair *repair = drafter->repair;
    SCOPED Pool scratch = pool_scratch(repair->pool);
    const char *draft = staging_add(drafter->staging, picture->layer);
    Picture layer;
    if (!draft || !PUSH(repair->pool, repair->layers, last_path(drafter->staging)) ||
        !source_read(&scratch, &repair->original->puzzle, picture->original, (Region){0}, &layer,
                     &(PictureFacts){0}))
        return false;
    overlay_extract(&layer, &picture->patched->picture);
    return picture_write_png(&layer, draft, scratch.error);
}

static bool draft_comparison(Drafter *drafter, const ringproof_puzzle *repaired) {
    Repair *repair = drafter->repair;
    Picture picture;
    if (!repair_draw(repair, repaired, &picture))
        return false;
    if (!picture.pixels)
        return true;
    const char *draft = staging_add(drafter->staging, drafter->bundle.comparison);
    repair->comparison = last_path(drafter->staging);
    return draft && picture_write_png(&picture, draft, repair->pool->error);
}

/* Ctrl-C is put off while there are drafts, so it has to stop the engines. */
static bool goes_on(void *user, const char *stage, double fraction) {
    const Drafter *drafter = user;
    const ringproof_options *asked = &drafter->repair->verifying;
    return !interrupt_is_waiting(&drafter->staging->held) &&
           (!asked->progress || asked->progress(asked->user, stage, fraction));
}

static bool passes(Drafter *drafter, const ringproof_puzzle *repaired) {
    Repair *repair = drafter->repair;
    ringproof_options options = repair->verifying;
    options.progress = goes_on;
    options.user = drafter;
    const Result *after = repair->data.after =
        ringproof_verify(repaired, &options, repair->pool->error);
    if (!after)
        return false;
    return after->passed_as_read || FAIL(repair->pool->error, RINGPROOF_INTERNAL, NOWHERE,
                                         "the repaired files fail, and have %s unwanted, %s "
                                         "missing and %s borderline states, so "
                                         "they were not kept; please report this bug",
                                         ringproof_count(after, RINGPROOF_UNWANTED),
                                         ringproof_count(after, RINGPROOF_MISSING),
                                         ringproof_count(after, RINGPROOF_BORDERLINE));
}

static bool draft_all(Drafter *drafter) {
    const Bundle *bundle = &drafter->bundle;
    Error *error = drafter->repair->pool->error;
    for (size_t i = 0; i < bundle->pictures.count; i++) {
        const BundledPicture *picture = &bundle->pictures.items[i];
        if (!draft_picture(drafter, picture) || (picture->layer && !draft_layer(drafter, picture)))
            return false;
    }
    const char *draft =
        staging_write(drafter->staging, bundle->name, bundle->text, strlen(bundle->text));
    if (!draft)
        return false;
    drafter->repair->file = last_path(drafter->staging);

    ringproof_puzzle *repaired = ringproof_open(draft, error);
    bool ok = repaired && passes(drafter, repaired) && draft_comparison(drafter, repaired);
    ringproof_close(repaired);
    return ok;
}

bool repair_draft(Repair *repair, Staging *staging) {
    Drafter drafter = {.repair = repair, .staging = staging};
    /* The files are verified in its place. */
    ringproof_result_free((Result *)repair->data.after);
    repair->data.after = NULL;
    Patch patch;
    return patch_apply(repair->pool, repair->original, &repair->walls, &patch) &&
           bundle_make(repair->pool, &repair->original->puzzle, repair->original->text, &patch,
                       &drafter.bundle) &&
           draft_all(&drafter);
}
