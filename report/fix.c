/* ringproof_fix: plans a repair, writes it if asked to, and tells of it. */
#include "puzzles/file/tree.h"
#include "report/fix_words.h"
#include "support/platform/file.h"
#include "support/platform/path.h"

#include <stdlib.h>

/* The text is read once, so the file that is rewritten is the one that was repaired. */
static bool open_original(Repair *repair, const char *path) {
    Bytes bytes;
    if (!file_read(repair->pool, path, MAX_FILE_SIZE, (Source){.file = path}, &bytes))
        return false;
    repair->text = (Chars){(const char *)bytes.data, bytes.size};
    repair->original =
        ringproof_open_memory(path, repair->text.start, bytes.size, NULL, 0, repair->pool->error);
    if (!repair->original)
        return false;
    return PUSH(repair->pool, repair->originals, path) &&
           source_list(repair->pool, &repair->original->puzzle, &repair->originals);
}

/* Writing checks every file; this spares the wait for the likeliest mistake. */
static bool check_folder(const Repair *repair, const char *folder) {
    if (*folder == '\0')
        return REFUSE(repair->pool->error, NOWHERE, "the folder to write to needs a name");
    const char *file = path_within(repair->pool, folder, path_name(repair->original->puzzle.file));
    return file && path_spares(file, &repair->originals, repair->pool->error);
}

static bool find_repair(Repair *repair) {
    ringproof_options options = repair->verifying;
    options.limit = 1;
    repair->before = ringproof_verify(repair->original, &options, repair->pool->error);
    if (!repair->before)
        return false;
    if (passes_as_read(repair->before)) {
        repair->plan = (Plan){.outcome = PLAN_REPAIRED, .proven_least = true};
        return true;
    }
    return plan_repair(repair->pool, repair->original, &repair->verifying, &repair->plan);
}

static char *tell(const Repair *repair, const ringproof_fix_options *options) {
    Text out = {0};
    if (options->format == RINGPROOF_JSON)
        account_as_json(repair, &out);
    else
        account_as_text(repair, &(Page){.out = &out, .color = options->color});
    return text_finish(&out, repair->pool->error);
}

/* The files move into place last of all, so that no error leaves any behind. */
static char *write_and_tell(Repair *repair, const ringproof_fix_options *options) {
    Staging staging;
    bool drafted = staging_begin(repair->pool, options->folder, repair->originals, &staging) &&
                   repair_draft(repair, &staging);
    char *report = drafted ? tell(repair, options) : NULL;
    if (report && !staging_commit(&staging)) {
        free(report);
        report = NULL;
    }
    staging_end(&staging);
    return report;
}

/* Walls can raise a doubt: a state that every reading solved may now be solved by only some. */
static bool verify_in_memory(Repair *repair) {
    if (repair->plan.walls.count == 0 || repair->original->puzzle.has_maps)
        return true;
    Error *error = repair->pool->error;
    ringproof_puzzle *patched = patch_open(repair->original, &repair->plan.walls, error);
    repair->after = patched ? ringproof_verify(patched, &repair->verifying, error) : NULL;
    ringproof_close(patched);
    return repair->after != NULL;
}

static char *run_repair(Repair *repair, const char *path, const ringproof_fix_options *options) {
    const char *folder = options->folder;
    if (!open_original(repair, path) || (folder && !check_folder(repair, folder)) ||
        !find_repair(repair))
        return NULL;
    if (repair->plan.outcome != PLAN_REPAIRED)
        return tell(repair, options);
    if (folder)
        return write_and_tell(repair, options);
    return verify_in_memory(repair) ? tell(repair, options) : NULL;
}

char *ringproof_fix(const char *path, const ringproof_fix_options *options, bool *repaired,
                    ringproof_error *error) {
    *repaired = false;
    if (options->format != RINGPROOF_TEXT && options->format != RINGPROOF_JSON) {
        error_set(error, RINGPROOF_BAD_INPUT, NOWHERE, "a repair is reported as text or JSON");
        return NULL;
    }
    SCOPED Pool pool = {.error = error};
    Repair repair = {.pool = &pool};
    const ringproof_options *asked = options->verifying;
    if (asked)
        repair.verifying = (ringproof_options){.threads = asked->threads,
                                               .max_memory = asked->max_memory,
                                               .progress = asked->progress,
                                               .user = asked->user};
    char *report = run_repair(&repair, path, options);
    if (report)
        *repaired = repair_succeeded(&repair);
    else
        error_name_file(error, path);
    ringproof_result_free(repair.after);
    ringproof_result_free(repair.before);
    ringproof_close(repair.original);
    return report;
}
