/* ringproof_export: verifies the puzzle, says what is not sure of it, and has it written. */
#include "author/export/drawing.h"
#include "author/export/read_back.h"
#include "puzzles/states/reachable.h"
#include "report/export/json.h"
#include "report/page.h"
#include "support/image/svg/request.h"
#include "support/object.h"

enum { DEFAULT_LIMIT = 100000 };

typedef struct {
    Pool *pool, *scratch; /* the first is the export's own */
    const ringproof_puzzle *handle;
    ringproof_export_options options;
    ringproof_options verifying;
    Geometry geometry;
    const Result *result;
    const Result *exact; /* the same, unless the puzzle has `solutions: any` */
    ringproof_exported *made;
    LIST(const char *) notes;
} Exporter;

static bool note(Exporter *exporter, const char *format, ...) PRINTF_LIKE(2);

static bool note(Exporter *exporter, const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vsay(&text, format, arguments);
    va_end(arguments);
    const char *words = text_keep(&text, exporter->pool);
    if (!words || !PUSH(exporter->pool, exporter->notes, words))
        return false;
    exporter->made->notes = exporter->notes.items;
    exporter->made->note_count = exporter->notes.count;
    return true;
}

static bool note_uncertainty(Exporter *exporter) {
    const Result *result = exporter->exact;
    Count borderline = result->findings[RINGPROOF_BORDERLINE].count;
    bool has_borderline_way = play_faults(&result->play).borderline;
    exporter->made->sure =
        result->doubts.count == 0 && !any(result->failing_borderline) && !has_borderline_way;
    for (size_t i = 0; i < result->doubts.count; i++)
        if (!note(exporter, "doubt %zu (%s): %s", i + 1, result->doubts.items[i].id,
                  result->doubts.items[i].message))
            return false;
    return (!any(borderline) ||
            note(exporter, "%s counted as solved, with a gap about as wide as the walker",
                 phrase_counted(borderline, "borderline state").text)) &&
           (!has_borderline_way ||
            note(exporter, "a way through the game has a gap about as wide as the walker"));
}

static bool note_verdict(Exporter *exporter) {
    return exporter->result->passed_as_read ||
           note(exporter,
                "the puzzle fails, and is exported as it is; `ringproof verify` says why");
}

static bool refuse_incomplete(const Exporter *exporter) {
    Count solved = exporter->result->findings[RINGPROOF_SOLVED].count;
    Source file = {.file = exporter->handle->puzzle.file};
    if (solved.at_least)
        return FAIL(exporter->pool->error, RINGPROOF_OVER_LIMIT, file,
                    "with gates and so many states, not all solved ones can be found, and an "
                    "export must list them all; close some doors, or give fewer `positions`");
    return FAIL(exporter->pool->error, RINGPROOF_OVER_LIMIT, file,
                "it has %s, and an export must list them all, but the limit is %s; raise --limit, "
                "or close the unwanted ones with `ringproof fix`",
                phrase_counted(solved, "solved state").text,
                phrase_number(count_of(exporter->verifying.limit)).text);
}

/* Verifying counts no moves to solved states for a rider, or if the file has no controls. */
static bool fill_in_moves(const Exporter *exporter, Play *play) {
    Puzzle puzzle = exporter->handle->puzzle;
    if (puzzle.controls.move_count == 0 && !(controls_turn_each_alone(exporter->scratch, &puzzle) &&
                                             reachable_prepare(exporter->scratch, &puzzle)))
        return false;
    play->controls = puzzle.controls;
    play->controls.has_moves = true;
    Job job = job_of(&exporter->verifying);
    return play->distances.known ||
           distances_search(exporter->scratch, &puzzle, &job, &play->distances);
}

static bool note_gaps_in_json(Exporter *exporter, const Play *play, bool has_rooms) {
    const Geometry *geometry = &exporter->geometry;
    return (has_rooms || note(exporter, "`rooms` and `doors` are null, since the rings are not "
                                        "round, or they or their gates overlap")) &&
           (geometry->hider < 0 ||
            note(exporter, "`walls` are null, since %s hides other walls as it turns",
                 exporter->handle->puzzle.rings[geometry->hider].label)) &&
           (!geometry->is_too_fine ||
            note(exporter, "the maps are so fine that two doors may meet by less than `clearance`, "
                           "and stop a walker that collides with the walls")) &&
           (play->distances.known ||
            note(exporter, "the linked rings have too many states to count the fewest moves")) &&
           (!play->controls.rides ||
            note(exporter, "the walker rides, so it can win in a state that is not solved; test "
                           "whether it is in the goal's room"));
}

static bool make_json(Exporter *exporter) {
    const ringproof_puzzle *handle = exporter->handle;
    Error *error = exporter->pool->error;
    Result result = *exporter->result;
    if (!lists_all_solved(&result))
        return refuse_incomplete(exporter);
    if (!fill_in_moves(exporter, &result.play))
        return false;
    const ringproof_inspection *rooms = ringproof_inspect(handle, ringproof_initial(handle), error);
    Text text = {0};
    bool ok = (rooms || error->kind == RINGPROOF_WRONG_ENGINE) &&
              note_gaps_in_json(exporter, &result.play, rooms != NULL);
    if (ok)
        export_write_json(&text, &(Export){&handle->puzzle, &exporter->geometry, &result,
                                           exporter->exact, rooms, exporter->made});
    ringproof_release(rooms);
    return ok && (exporter->made->text = text_keep(&text, exporter->pool));
}

static bool note_trouble(Exporter *exporter, const char *trouble) {
    double side = MAX(exporter->geometry.size.x, exporter->geometry.size.y);
    return note(exporter, "%s", trouble) &&
           (side <= SVG_SIDE || !can_be_compared(exporter->result) ||
            note(exporter,
                 "the maze is %g px across and an SVG is read at %d, so thin walls and narrow "
                 "gaps may be lost in verifying it, though the drawing has them",
                 side, SVG_SIDE));
}

static bool make_svg(Exporter *exporter) {
    const ringproof_puzzle *handle = exporter->handle;
    ringproof_exported *made = exporter->made;
    Node original;
    DrawingFile file = {&handle->puzzle, &original, &exporter->geometry,
                        .drawing = exporter->options.drawing};
    Text svg = {0}, puzzle = {0};
    const char *trouble;
    drawing_write(&svg, &handle->puzzle, &exporter->geometry);
    if (!(made->text = text_keep(&svg, exporter->pool)) ||
        !tree_parse(exporter->scratch, handle->puzzle.file, handle->text, &original) ||
        !read_back(exporter->scratch, made->text, exporter->result, &exporter->verifying, &file,
                   &trouble))
        return false;
    made->sure &= !trouble;
    drawing_file_write(&puzzle, &file, 1);
    return (made->puzzle = text_keep(&puzzle, exporter->pool)) &&
           (!trouble || note_trouble(exporter, trouble));
}

static bool read_options(Exporter *exporter, const ringproof_export_options *given) {
    ringproof_export_options *options = &exporter->options;
    if (!options_read(options, sizeof *options, given, exporter->pool->error))
        return false;
    options->drawing = options->drawing ? options->drawing : "walls.svg";
    exporter->verifying =
        (ringproof_options){.limit = options->limit ? options->limit : DEFAULT_LIMIT,
                            .threads = options->threads,
                            .max_memory = options->max_memory,
                            .progress = options->progress,
                            .user = options->user};
    return options->format == RINGPROOF_EXPORT_JSON || options->format == RINGPROOF_EXPORT_SVG ||
           REFUSE(exporter->pool->error, NOWHERE, "an export is either JSON or SVG");
}

static bool check_format(const Exporter *exporter, bool is_svg) {
    const Puzzle *puzzle = &exporter->handle->puzzle;
    for (int i = 0; i < puzzle->ring_count; i++) {
        const Ring *ring = &puzzle->rings[i];
        if (!is_svg && ring->is_free)
            return REFUSE(exporter->pool->error, ring->source,
                          "%s is free, so the solved states are endless and cannot be listed; "
                          "give it `positions`, such as 360, or use --format svg for the walls",
                          ring->label);
        if (is_svg && exporter->geometry.hider == i)
            return REFUSE(exporter->pool->error, ring->source,
                          "%s hides other walls as it turns, which no flat drawing can show; "
                          "--format json still gives the solved states",
                          ring->label);
    }
    return true;
}

/* `solutions: any` passes over what leaves the level solvable, but a game needs every state. */
static Result *verify_every_state(const Exporter *exporter) {
    ringproof_puzzle exacting = *exporter->handle;
    exacting.puzzle.accepts_any = false;
    ringproof_options counting = exporter->verifying;
    counting.limit = 0;
    return ringproof_verify(&exacting, &counting, exporter->pool->error);
}

static bool make(Exporter *exporter) {
    bool is_svg = exporter->options.format == RINGPROOF_EXPORT_SVG;
    if (!geometry_make(exporter->scratch, exporter->handle, is_svg,
                       job_of(&exporter->verifying).threads, &exporter->geometry) ||
        !check_format(exporter, is_svg))
        return false;
    Result *result =
        ringproof_verify(exporter->handle, &exporter->verifying, exporter->pool->error);
    Result *exact = result && result->accepts_any ? verify_every_state(exporter) : result;
    exporter->result = result;
    exporter->exact = exact;
    bool ok = exact && note_uncertainty(exporter) && note_verdict(exporter) &&
              (is_svg ? make_svg : make_json)(exporter);
    if (exact != result)
        ringproof_result_free(exact);
    ringproof_result_free(result);
    return ok;
}

const ringproof_exported *ringproof_export(const ringproof_puzzle *puzzle,
                                           const ringproof_export_options *options,
                                           ringproof_error *error) {
    SCOPED Pool scratch = {.error = error};
    Exporter exporter = {.scratch = &scratch, .handle = puzzle};
    exporter.made = object_new(sizeof *exporter.made, NULL, &exporter.pool, error);
    bool ok = exporter.made && read_options(&exporter, options) && make(&exporter);
    return object_if(ok, exporter.made, puzzle->puzzle.file, error);
}
