#include "author/export/read_back.h"

#include "puzzles/states/state_list.h"
#include "support/image/svg.h"

#define DIFFERS "the drawing does not verify as the puzzle does: "
#define UNKNOWN "the drawing may not give the puzzle's solved states: "

/* An accepted doubt may give way to another, of several changes at once. */
enum { MOST_ROUNDS = 3 };

typedef struct {
    Pool *pool;
    const Result *original;
    const ringproof_options *verifying;
    SvgDrawing drawing;
} Reader;

/* The user is told of a refusal. Other errors end the export, and give NULL. */
static const char *tell_refusal(Pool *pool, const char *lead) {
    const Error *error = pool->error;
    bool is_fatal = error->kind == RINGPROOF_OUT_OF_MEMORY || error->kind == RINGPROOF_STOPPED ||
                    error->kind == RINGPROOF_INTERNAL;
    Source place = {"its puzzle file", error->line, error->column};
    return is_fatal ? NULL : pool_format(pool, "%s%s", lead, without_place(error->message, place));
}

static Result *verify_drawing(const Reader *reader, const DrawingFile *file) {
    Error *error = reader->pool->error;
    const SvgDrawing *drawing = &reader->drawing;
    DrawingFile of_pixels = *file;
    of_pixels.drawing = "the drawing";
    ringproof_picture picture = {of_pixels.drawing, drawing->width, drawing->height, 0,
                                 drawing->rgba};
    SCOPED Pool scratch = pool_scratch(reader->pool);
    Text text = {0};
    drawing_file_write(&text, &of_pixels, drawing->pixels_per_unit);
    const char *words = text_keep(&text, &scratch);
    ringproof_puzzle *puzzle =
        words ? ringproof_open_memory("its puzzle file", words, strlen(words), &picture, 1, error)
              : NULL;
    Result *result = puzzle ? ringproof_verify(puzzle, reader->verifying, error) : NULL;
    ringproof_close(puzzle);
    return result;
}

/* The lowest state that only one of them solves, or NULL. */
static const Position *first_difference(const Result *original, const Result *drawn,
                                        bool *in_original) {
    for (size_t i = 0;; i++) {
        ringproof_state was, is;
        bool had = ringproof_listed(original, RINGPROOF_SOLVED, i, &was);
        bool has = ringproof_listed(drawn, RINGPROOF_SOLVED, i, &is);
        if (!had && !has)
            return NULL;
        int order =
            had && has ? state_compare(was.positions, is.positions, drawn->ring_count) : has - had;
        *in_original = order < 0;
        if (order != 0)
            return order < 0 ? was.positions : is.positions;
    }
}

/* Empty if they agree; NULL on failure. */
static const char *compare(Pool *pool, const Result *original, const Result *drawn) {
    bool in_original;
    const char *had = ringproof_count(original, RINGPROOF_SOLVED);
    const char *has = ringproof_count(drawn, RINGPROOF_SOLVED);
    const Position *state = first_difference(original, drawn, &in_original);
    if (state && lists_all_solved(drawn))
        return pool_format(pool,
                           DIFFERS "%s is solved only in the %s (solved states: %s in the puzzle, "
                                   "%s in the drawing)",
                           state_words(state, drawn->rings, drawn->ring_count).text,
                           in_original ? "puzzle" : "drawing", had, has);
    if (!lists_all_solved(drawn))
        return pool_format(pool, DIFFERS "it has %s solved states, not %s", has, had);
    if (result_play_change(original, drawn))
        return DIFFERS "the same states are solved, but a win, a bypass or a trap differs";
    if (original->passed_as_read != drawn->passed_as_read ||
        (any(drawn->failing_borderline) && !any(original->failing_borderline)))
        return DIFFERS "the same states are solved, but a borderline way or a route differs";
    return "";
}

/* The reading that gives the puzzle's states is the right one, so its doubts are accepted. */
static bool accept_doubts(Pool *pool, const Result *drawn, DrawingFile *file) {
    for (size_t i = 0; i < drawn->doubts.count; i++) {
        const char *id = pool_string(pool, drawn->doubts.items[i].id);
        if (!id || !PUSH(pool, file->accepted, id))
            return false;
    }
    return true;
}

/* Gives what `compare` does. */
static const char *try_file(const Reader *reader, DrawingFile *file) {
    for (int round = 0; round < MOST_ROUNDS; round++) {
        Result *drawn = verify_drawing(reader, file);
        if (!drawn)
            return tell_refusal(reader->pool, "the drawing cannot be verified: ");
        const char *trouble = compare(reader->pool, reader->original, drawn);
        /* A doubt that the puzzle has too is for the user to settle. */
        bool is_settled =
            !trouble || *trouble || drawn->doubts.count == 0 || reader->original->doubts.count > 0;
        bool ok = is_settled || accept_doubts(reader->pool, drawn, file);
        ringproof_result_free(drawn);
        if (is_settled || !ok)
            return ok ? trouble : NULL;
    }
    return DIFFERS "the same states are solved, but with doubts";
}

/* The file has one `cuts` for all seams, so each value is tried, the likeliest first. */
static const char *try_cuts(const Reader *reader, DrawingFile *file) {
    const char *first = try_file(reader, file);
    if (!first || !*first)
        return first;
    for (Cuts cuts = CUTS_JUDGED; cuts <= CUTS_SPLIT; cuts++) {
        if (cuts == file->cuts || (cuts == CUTS_SHARED && !file->geometry->shares_wall))
            continue;
        DrawingFile other = *file;
        other.cuts = cuts;
        other.accepted.count = other.accepted.capacity = 0;
        other.accepted.items = NULL;
        const char *trouble = try_file(reader, &other);
        if (!trouble || !*trouble) {
            *file = other;
            return trouble;
        }
    }
    return first;
}

static const char *find_trouble(Reader *reader, const char *svg, DrawingFile *file) {
    if (!can_be_compared(reader->original))
        return reader->original->has_free_ring
                   ? UNKNOWN "a free ring has endless states, which cannot be compared"
                   : UNKNOWN "there are too many to compare; raise --limit";
    SvgRequest request = {.path = file->drawing, .text = svg, .max_side = MAX_PICTURE_SIDE};
    return svg_read(reader->pool, &request, &reader->drawing) ? try_cuts(reader, file)
                                                              : tell_refusal(reader->pool, UNKNOWN);
}

bool read_back(Pool *pool, const char *svg, const Result *result,
               const ringproof_options *verifying, DrawingFile *file, const char **trouble) {
    file->cuts = file->geometry->shares_wall ? CUTS_SHARED : CUTS_SPLIT;
    const char *found = find_trouble(&(Reader){pool, result, .verifying = verifying}, svg, file);
    *trouble = found && *found ? found : NULL;
    return found != NULL;
}
