/* ringproof_init: writes a guess and its preview, and tells what was guessed. */
#include "author/init/init.h"
#include "puzzles/file/write.h"
#include "support/platform/path.h"

static void add_names(const GivenPicture *drawing, Text *out) {
    text_add_printable(out, drawing->image.path);
    if (drawing->mask.path)
        text_say(out, " with the mask %s", drawing->mask.path);
}

static void add_findings(const Draft *draft, Text *out) {
    if (draft->board.image.path) {
        text_add(out, "\n  Board     ");
        add_names(&draft->board, out);
        text_add(out, ", centre ");
        write_point(out, draft_point(draft, draft->board.sheet.center));
    }
    for (size_t i = 0; i < draft->rings.count; i++) {
        const DraftRing *ring = &draft->rings.items[i];
        text_format(out, "\n  Ring %-4zu radii %g to %g, %d position%s%s", i + 1,
                    draft_rough_length(draft, ring->band.inner),
                    draft_rough_length(draft, ring->band.outer), ring->positions,
                    plural(ring->positions), draft->is_flat ? "" : ", ");
        if (!draft->is_flat)
            add_names(&ring->sprite, out);
    }
    text_format(out, "\n  Colours   %s", rule_words(draft->rule).text);
    if (draft->lines.thinnest_wall > 0)
        text_format(out, "\n            lines thinner than %g are decoration",
                    draft_rough_length(draft, draft->lines.thinnest_wall));
    text_add(out, "\n  Way       from ");
    draft_write_place(draft, draft->start, out);
    text_add(out, " to ");
    draft_write_place(draft, draft->goal, out);
}

static char *summarize(const Guess *guess, const char *path, const char *preview, Error *error) {
    Text out = {0};
    text_say(&out, "Wrote %s and %s", path, preview);
    text_add(&out, "\n\nGuessed");
    add_findings(&guess->draft, &out);
    text_add(&out, "\nUnsure\n  - ");
    for (size_t i = 0; i < guess->data.unsure_count; i++) {
        text_add_printable(&out, guess->data.unsure[i]);
        text_add(&out, "\n  - ");
    }
    text_add(&out, "art does not show `clearance` (left at 0) or `direction` (left clockwise)\n"
                   "\nLook at the preview, fill in `solutions` at the top of the file, and run\n"
                   "  ringproof verify ");
    text_add_shell_word(&out, path);
    text_add(&out, "\n");
    return text_finish(&out, error);
}

static bool may_write(const char *path, const char *const *pictures, size_t count, bool force,
                      Error *error) {
    for (size_t i = 0; i < count; i++)
        if (path_same_file(path, pictures[i]))
            return REFUSE(error, NOWHERE, "%s is one of the pictures; write to another name", path);
    return force || !path_is_taken(path) ||
           REFUSE(error, NOWHERE,
                  "%s exists; write to another name, or replace it with `options.force`", path);
}

char *ringproof_init(const char *const *pictures, size_t count,
                     const ringproof_init_options *options, const char *path,
                     ringproof_error *error) {
    SCOPED Pool pool = {.error = error};
    const char *preview =
        pool_format(&pool, "%.*s.preview.png", (int)(path_ending(path) - path), path);
    if (!preview || !may_write(path, pictures, count, options->force, error) ||
        !may_write(preview, pictures, count, options->force, error))
        return NULL;
    ringproof_guess_options guessing = {sizeof guessing, options->positions, options->ring_count};
    const Guess *guess = guess_from_files(pictures, count, &guessing, path, error);
    bool ok = guess && file_write(path, guess->data.text, strlen(guess->data.text), error) &&
              picture_write_png(&guess->preview, preview, error) &&
              (!guess->data.problem ||
               FAIL(error, guess->problem.kind, NOWHERE,
                    "%s (this guess was written, with a preview, for you to correct)",
                    guess->problem.message));
    char *summary = ok ? summarize(guess, path, preview, error) : NULL;
    ringproof_release(guess);
    return summary;
}
