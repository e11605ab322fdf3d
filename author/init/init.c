#include "author/init/init.h"
#include "author/init/draft.h"
#include "render/doubts.h"
#include "support/object.h"
#include "support/platform/path.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_POSITIONS = 8,
    MOST_DOUBLINGS = 3,
    MOST_PICTURES = 2 * (MAX_RINGS + 1) /* with masks */
};

static bool check_options(size_t count, const ringproof_guess_options *options, Error *error) {
    if (count == 0 || count > MOST_PICTURES)
        return REFUSE(error, NOWHERE, "give 1 to %d pictures, not %zu", MOST_PICTURES, count);
    if (options->ring_count > 0 && !options->positions)
        return REFUSE(error, NOWHERE, "`options.ring_count` needs as many `options.positions`");
    if (options->ring_count > MAX_RINGS)
        return REFUSE(error, NOWHERE, "a puzzle may have up to %d rings", MAX_RINGS);
    for (size_t i = 0; i < options->ring_count; i++)
        if (options->positions[i] < 1 || options->positions[i] > MAX_POSITIONS)
            return REFUSE(error, NOWHERE, "positions must be 1 to %d, not %d", MAX_POSITIONS,
                          options->positions[i]);
    return true;
}

static bool set_positions(Draft *draft, const ringproof_guess_options *options) {
    size_t count = draft->rings.count;
    draft->unsure_of_art = draft->unsure.count;
    if (options->ring_count != 0 && options->ring_count != count)
        return REFUSE(draft->pool->error, NOWHERE,
                      "positions are given for %zu ring%s, but the pictures hold %zu%s; give one "
                      "number for each ring, from the centre outwards",
                      options->ring_count, plural(options->ring_count), count,
                      draft->board.image.path ? " and a board" : "");
    for (size_t i = 0; i < count; i++)
        draft->rings.items[i].positions =
            options->ring_count ? options->positions[i] : FIRST_POSITIONS << MIN(i, MOST_DOUBLINGS);
    return options->ring_count != 0 ||
           UNSURE(draft, "the %s: these are stand-ins; give the game's with %s",
                  draft->is_flat ? "number of rings and their positions" : "positions of each ring",
                  draft->given ? "`options.positions`" : "--positions");
}

static bool make_draft(Draft *draft, const ringproof_guess_options *options) {
    if (!draft_read_pictures(draft, options->ring_count) || !draft_sort_walls(draft))
        return false;
    if (!draft->is_flat)
        return draft_find_places(draft) && set_positions(draft, options);
    return draft_find_circles(draft) && draft_find_places(draft) &&
           draft_choose_cuts(draft, options->ring_count) && set_positions(draft, options) &&
           UNSURE(draft,
                  "where the rings part: evenly spaced walls were chosen; the file lists all");
}

static bool link_named(const Draft *draft, const char *file, Named *named) {
    named->link =
        !named->path || draft->given ? named->path : path_relative(draft->pool, file, named->path);
    return named->link || !named->path;
}

static bool link_pictures(Draft *draft, const char *file) {
    for (size_t i = 0; i <= draft->rings.count; i++) {
        GivenPicture *drawing = i == 0 ? &draft->board : &draft->rings.items[i - 1].sprite;
        if (!link_named(draft, file, &drawing->image) || !link_named(draft, file, &drawing->mask))
            return false;
    }
    return true;
}

static bool solves_everything(const Draft *draft, const char *solved) {
    double states = 1;
    for (size_t i = 0; i < draft->rings.count; i++)
        states *= draft->rings.items[i].positions;
    return states > 1 && strtod(solved, NULL) >= states;
}

/* A wrong guess most often shows as nothing solved, or everything. */
static bool check_count(Draft *draft, const char *solved) {
    if (strcmp(solved, "0") == 0)
        return UNSURE(draft, "no state is solved: look in the preview for a door that was read as "
                             "wall, or a walled-in start or goal");
    return !solves_everything(draft, solved) ||
           UNSURE(draft, "every state is solved: look in the preview for a wall that was read as "
                         "floor, or set `clearance`");
}

/* They are for the designer to settle, so the file is left as it is. */
static bool show_doubts(Draft *draft, const ringproof_puzzle *puzzle, const Result *result) {
    draft->doubted_center = puzzle->sheets.board.picture.pixels
                                ? puzzle->sheets.board.center
                                : (Point){puzzle->layers.width / 2.0, puzzle->layers.height / 2.0};
    for (size_t i = 0; i < result->doubts.count; i++)
        if (!UNSURE(draft,
                    "a doubt, marked in purple, which fails `verify` until it is settled: %s",
                    result->doubts.items[i].message) ||
            !doubt_differences(draft->pool, puzzle, &result->doubts.items[i], NULL,
                               &draft->doubted))
            return false;
    return true;
}

static bool try_text(Guess *guess, const char *file) {
    Draft *draft = &guess->draft;
    const char *text = guess->data.text;
    ringproof_puzzle *puzzle = ringproof_open_memory(
        file, text, strlen(text), draft->given, draft->given ? draft->count : 0, &guess->problem);
    ringproof_options counting = {.engine = RINGPROOF_GRAPH, .max_memory = 256 << 20};
    ringproof_result *result = puzzle ? ringproof_verify(puzzle, &counting, &guess->problem) : NULL;
    bool ok = result || guess->problem.kind != RINGPROOF_OUT_OF_MEMORY ||
              out_of_memory(draft->pool->error);
    guess->data.problem = puzzle ? NULL : &guess->problem;
    if (ok && puzzle)
        ok =
            notes_append(draft->pool, &draft->unsure, &puzzle->puzzle.warnings) &&
            (result ? check_count(draft, ringproof_count(result, RINGPROOF_SOLVED)) &&
                          show_doubts(draft, puzzle, result)
                    : UNSURE(draft, "whether any state is solved: a quick count was not possible"));
    ringproof_result_free(result);
    ringproof_close(puzzle);
    return ok;
}

static bool make_guess(Guess *guess, const ringproof_guess_options *options, const char *file) {
    Draft *draft = &guess->draft;
    if (!check_options(draft->count, options, draft->pool->error) || !make_draft(draft, options) ||
        !link_pictures(draft, file) || !(guess->data.text = draft_text(draft)) ||
        !try_text(guess, file) || !draft_draw_preview(draft, &guess->preview))
        return false;
    const char **unsure = NEW(draft->pool, const char *, draft->unsure.count);
    for (size_t i = 0; unsure && i < draft->unsure.count; i++)
        unsure[guess->data.unsure_count++] = draft->unsure.items[i].text;
    guess->data.unsure = unsure;
    guess->data.preview = picture_shared(&guess->preview, NULL);
    return unsure != NULL;
}

Guess *guess_from_files(const char *const *paths, size_t count,
                        const ringproof_guess_options *options, const char *file, Error *error) {
    Pool *pool;
    Guess *guess = object_new(sizeof *guess, NULL, &pool, error);
    if (guess)
        guess->draft = (Draft){pool, paths, .count = count};
    return object_if(guess && make_guess(guess, options, file), guess, NULL, error);
}

const ringproof_guessed *ringproof_guess(const ringproof_picture *pictures, size_t count,
                                         const ringproof_guess_options *options,
                                         ringproof_error *error) {
    const char *names[MOST_PICTURES];
    ringproof_guess_options own;
    Pool *pool;
    Guess *guess = object_new(sizeof *guess, NULL, &pool, error);
    bool ok = guess && options_read(&own, sizeof own, options, error);
    for (size_t i = 0; ok && i < MIN(count, MOST_PICTURES); i++)
        ok = (names[i] = pictures[i].name) ||
             REFUSE(error, NOWHERE, "picture %zu needs a `name`", i);
    if (ok)
        guess->draft = (Draft){pool, names, pictures, .count = count};
    return object_if(ok && make_guess(guess, &own, "guess"), guess, NULL, error);
}
