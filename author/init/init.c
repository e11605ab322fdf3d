/* ringproof_init: guesses a puzzle from its pictures, writes it, and tries what it wrote. */
#include "author/init/draft.h"
#include "render/doubts.h"
#include "support/platform/file.h"
#include "support/platform/path.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_POSITIONS = 8,
    MOST_DOUBLINGS = 3,
    MOST_PICTURES = 2 * (MAX_RINGS + 1) /* with masks */
};

typedef struct {
    const char *const *pictures;
    size_t count;
    const ringproof_init_options *options;
    const char *path, *preview;
} Order;

static bool may_write(const Order *order, const char *path, Error *error) {
    for (size_t i = 0; i < order->count; i++)
        if (path_same_file(path, order->pictures[i]))
            return REFUSE(error, NOWHERE, "%s is one of the pictures; write to another name", path);
    return !path_is_taken(path) || order->options->force ||
           REFUSE(error, NOWHERE, "%s exists; write to another name, or replace it with --force",
                  path);
}

static bool check_order(const Order *order, Error *error) {
    if (order->count == 0 || order->count > MOST_PICTURES)
        return REFUSE(error, NOWHERE, "give 1 to %d pictures, not %zu", MOST_PICTURES,
                      order->count);
    if (order->options->ring_count > MAX_RINGS)
        return REFUSE(error, NOWHERE, "a puzzle may have up to %d rings", MAX_RINGS);
    for (size_t i = 0; i < order->options->ring_count; i++)
        if (order->options->positions[i] < 1 || order->options->positions[i] > MAX_POSITIONS)
            return REFUSE(error, NOWHERE, "positions must be 1 to %d, not %d", MAX_POSITIONS,
                          order->options->positions[i]);
    return may_write(order, order->path, error) && may_write(order, order->preview, error);
}

static bool set_positions(Draft *draft, const ringproof_init_options *options) {
    size_t count = draft->rings.count;
    if (options->ring_count != 0 && options->ring_count != count)
        return REFUSE(draft->pool->error, NOWHERE,
                      "positions are given for %zu ring%s, but the pictures hold %zu%s; give one "
                      "number for each ring, from the centre outwards",
                      options->ring_count, options->ring_count == 1 ? "" : "s", count,
                      draft->board.image.path ? " and a board" : "");
    for (size_t i = 0; i < count; i++)
        draft->rings.items[i].positions =
            options->ring_count ? options->positions[i] : FIRST_POSITIONS << MIN(i, MOST_DOUBLINGS);
    return options->ring_count != 0 ||
           UNSURE(draft, "the %s: these are stand-ins; give the game's with --positions",
                  draft->is_flat ? "number of rings and their positions"
                                 : "positions of each ring");
}

static bool guess(Draft *draft, const Order *order) {
    if (!draft_read_pictures(draft, order->pictures, order->count, order->options->ring_count) ||
        !draft_sort_walls(draft))
        return false;
    if (!draft->is_flat)
        return draft_find_places(draft) && set_positions(draft, order->options);
    return draft_find_circles(draft) && draft_find_places(draft) &&
           draft_choose_cuts(draft, order->options->ring_count) &&
           set_positions(draft, order->options) &&
           UNSURE(draft,
                  "where the rings part: evenly spaced walls were chosen; the file lists all");
}

static bool link_named(Pool *pool, const char *file, Named *named) {
    return !named->path || (named->link = path_relative(pool, file, named->path)) != NULL;
}

static bool link_drawing(Pool *pool, const char *file, Drawing *drawing) {
    return link_named(pool, file, &drawing->image) && link_named(pool, file, &drawing->mask);
}

static bool write_file(Draft *draft, const Order *order) {
    Pool *pool = draft->pool;
    bool ok = link_drawing(pool, order->path, &draft->board);
    for (size_t i = 0; ok && i < draft->rings.count; i++)
        ok = link_drawing(pool, order->path, &draft->rings.items[i].sprite);
    if (!ok)
        return false;
    Text text = {0};
    draft_write_file(draft, &text);
    char *yaml = text_finish(&text, pool->error);
    ok = yaml && file_write(order->path, yaml, strlen(yaml), pool->error);
    free(yaml);
    return ok;
}

static bool write_preview(const Draft *draft, const Order *order) {
    Picture preview;
    return draft_draw_preview(draft, &preview) &&
           picture_write_png(&preview, order->preview, draft->pool->error);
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

static bool try_file(Draft *draft, const Order *order) {
    Error problem = {0};
    ringproof_puzzle *puzzle = ringproof_open(order->path, &problem);
    if (!puzzle)
        return write_preview(draft, order) &&
               FAIL(draft->pool->error, problem.kind, NOWHERE,
                    "%s (this guess was written, with a preview, for you to correct)",
                    problem.message);
    ringproof_options counting = {.engine = RINGPROOF_GRAPH, .max_memory = 256 << 20};
    ringproof_result *result = ringproof_verify(puzzle, &counting, &problem);
    bool ok =
        notes_append(draft->pool, &draft->unsure, &puzzle->puzzle.warnings) &&
        (result ? check_count(draft, ringproof_count(result, RINGPROOF_SOLVED)) &&
                      show_doubts(draft, puzzle, result)
                : UNSURE(draft, "whether any state is solved: a quick count was not possible"));
    ringproof_result_free(result);
    ringproof_close(puzzle);
    return ok && write_preview(draft, order);
}

static char *summarize(const Draft *draft, const Order *order) {
    Text out = {0};
    text_add(&out, "Wrote ");
    text_add_printable(&out, order->path);
    text_add(&out, " and ");
    text_add_printable(&out, order->preview);
    text_add(&out, "\n\n");
    draft_write_findings(draft, &out);
    text_add(&out, "  - art does not show `clearance` (left at 0) or `direction` (left clockwise)\n"
                   "\nLook at the preview, fill in `solutions` at the top of the file, and run\n"
                   "  ringproof verify ");
    text_add_shell_word(&out, order->path);
    text_add(&out, "\n");
    return text_finish(&out, draft->pool->error);
}

static char *preview_path(Pool *pool, const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return pool_format(pool, "%.*s.preview.png", (int)(dot ? dot - path : (long)strlen(path)),
                       path);
}

char *ringproof_init(const char *const *pictures, size_t count,
                     const ringproof_init_options *options, const char *path,
                     ringproof_error *error) {
    SCOPED Pool pool = {.error = error};
    Draft draft = {.pool = &pool};
    Order order = {pictures, count, options, path, preview_path(&pool, path)};
    bool ok = order.preview && check_order(&order, error) && guess(&draft, &order) &&
              write_file(&draft, &order) && try_file(&draft, &order);
    char *summary = ok ? summarize(&draft, &order) : NULL;
    return summary;
}
