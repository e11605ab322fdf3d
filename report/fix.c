/* ringproof_fix: plans a repair, writes it if asked to, and tells of it. */
#include "report/fix_words.h"
#include "support/platform/file.h"
#include "support/platform/path.h"

#include <stdlib.h>

/* Writing checks every file; this spares the wait for the likeliest mistake. */
static bool check_folder(Pool *pool, const Puzzle *puzzle, const char *folder, Paths *originals) {
    if (*folder == '\0')
        return REFUSE(pool->error, NOWHERE, "the folder to write to needs a name");
    const char *file = path_within(pool, folder, path_name(puzzle->file));
    return file && PUSH(pool, *originals, puzzle->file) && source_list(pool, puzzle, originals) &&
           path_spares(file, originals, pool->error);
}

static char *tell(const Repair *repair, const ringproof_fix_options *options) {
    Text out = {0};
    if (options->format == RINGPROOF_JSON)
        repair_as_json(repair, &out);
    else
        repair_as_text(repair, &(Page){.out = &out, .color = options->color});
    return text_finish(&out, repair->pool->error);
}

/* The files move into place last of all, so that no error leaves any behind. */
static char *write_and_tell(Repair *repair, Paths originals, const ringproof_fix_options *options) {
    Staging staging;
    bool drafted = staging_begin(repair->pool, options->folder, originals, &staging) &&
                   repair_draft(repair, &staging);
    char *report = drafted ? tell(repair, options) : NULL;
    if (report && !staging_commit(&staging)) {
        free(report);
        report = NULL;
    }
    staging_end(&staging);
    return report;
}

char *ringproof_fix(const char *path, const ringproof_fix_options *options, bool *repaired,
                    ringproof_error *error) {
    *repaired = false;
    if (options->format != RINGPROOF_TEXT && options->format != RINGPROOF_JSON) {
        error_set(error, RINGPROOF_BAD_INPUT, NOWHERE, "a repair is reported as text or JSON");
        return NULL;
    }
    SCOPED Pool pool = {.error = error};
    Paths originals = {0};
    ringproof_puzzle *puzzle = ringproof_open(path, error);
    bool ok = puzzle && (!options->folder ||
                         check_folder(&pool, &puzzle->puzzle, options->folder, &originals));
    Repair *repair = ok ? repair_find(puzzle, options->verifying, error) : NULL;
    char *report = NULL;
    if (repair && options->folder && repair->data.outcome == RINGPROOF_REPAIRED)
        report = write_and_tell(repair, originals, options);
    else if (repair && repair_verify(repair))
        report = tell(repair, options);
    if (report)
        *repaired = repair_succeeded(&repair->data);
    else
        error_name_file(error, path);
    ringproof_release(repair);
    ringproof_close(puzzle);
    return report;
}
