/* Opening, verifying and repairing. */
#include "web/engine/painted.h"

#include "puzzles/art/svg_scale.h"
#include "puzzles/file/load.h"
#include "puzzles/file/rewrite.h"
#include "puzzles/patch.h"
#include "puzzles/places.h"
#include "report/doors.h"
#include "report/fix_words.h"
#include "report/html/findings.h"
#include "verifier/doubts.h"
#include "verifier/stages.h"

enum { LISTED = 1000, MOST_BLOCKERS = 8 };
/* For each engine's tables: the page has 2 GB in all. */
#define MOST_MEMORY ((size_t)600 << 20)

static void forget_opening(Engine *engine) {
    if (engine->tracer)
        json_decref(tracer_take_shapes(engine->tracer));
    ringproof_result_free(engine->result);
    pool_free(&engine->pool);
    engine->puzzle = NULL;
    engine->result = NULL;
    engine->tracer = NULL;
}

static void close_art(Engine *engine) {
    ringproof_close(engine->handle);
    engine->handle = NULL;
}

void engine_close(Engine *engine) {
    forget_opening(engine);
    close_art(engine);
    pool_free(&engine->call_pool);
    text_free(&engine->answer);
}

/* While the text stays the same, only the pictures that have changed are read again. The page says
 * which of the painted ones have, and whether all that were painted still are. */
static bool open_art(const Call *call) {
    Engine *engine = call->engine;
    const ringproof_puzzle *old = engine->handle;
    json_t *painted;
    int keeps_paint;
    if (!call_read(call, "{so sb}", "painted", &painted, "keepsPaint", &keeps_paint))
        return false;
    bool reuses = old && keeps_paint && strcmp(old->puzzle.file, engine->file) == 0 &&
                  strcmp(old->text.start, engine->text.start) == 0;
    if (!reuses)
        close_art(engine);
    SCOPED Pool scratch = pool_scratch(call->pool);
    ringproof_picture *pictures = NEW(&scratch, ringproof_picture, json_array_size(painted));
    OpenRequest request = {engine->file, engine->text, pictures, .keeps_supplied = reuses};
    for (size_t i = 0; pictures && i < json_array_size(painted); i++) {
        json_t *value = json_array_get(painted, i);
        if ((!reuses || json_is_true(json_object_get(value, "isNew"))) &&
            !painted_read(call, &scratch, value, &pictures[request.picture_count++]))
            return false;
    }
    if (!reuses && pictures)
        engine->handle = puzzle_open(&request, call->error);
    return pictures && engine->handle &&
           (!reuses || puzzle_reopen(engine->handle, request, call->error));
}

/* If only the art has an error, the controls that may mend it still need the file's settings. */
static const Puzzle *open_text(Engine *engine) {
    Puzzle *puzzle = NEW(&engine->pool, Puzzle, 1);
    return puzzle &&
                   puzzle_parse(&engine->pool, engine->file, engine->text.start, engine->text.size,
                                puzzle) &&
                   units_settle(&engine->pool, puzzle)
               ? puzzle
               : NULL;
}

json_t *call_open(const Call *call) {
    Engine *engine = call->engine;
    const char *file;
    forget_opening(engine);
    if (!call_read(call, "{ss}", "file", &file) ||
        !(engine->file = pool_string(&engine->pool, file)) ||
        !file_read_text(&engine->pool, engine->file, MAX_FILE_SIZE, NOWHERE, &engine->text)) {
        close_art(engine);
        return NULL;
    }
    bool is_open = open_art(call);
    if (!is_open)
        close_art(engine);
    json_t *problem = is_open ? json_null() : error_value(call->error);
    engine->puzzle = is_open ? &engine->handle->puzzle : open_text(engine);
    return json_pack("{so so}", "problem", problem, "setup",
                     engine->puzzle ? setup_value(engine) : json_null());
}

/* Looking for doubts is a third of the work and changes no count, so the page gets those first. */
static bool tell_counts_then_doubt(Check *check, Result *result) {
    const Finding *findings = result->findings;
    json_decref(
        host_value(json_pack("{ss sf s{so so so}}", "stage", "other readings", "fraction", 0.0,
                             "counts", "solved", count_value(findings[RINGPROOF_SOLVED].count),
                             "unwanted", count_value(findings[RINGPROOF_UNWANTED].count),
                             "missing_count", count_value(findings[RINGPROOF_MISSING].count))));
    return doubts_gather(check, result);
}

json_t *call_verify(const Call *call) {
    Engine *engine = call->engine;
    ringproof_options options = {.limit = LISTED,
                                 .max_memory = MOST_MEMORY,
                                 .progress = host_progress,
                                 .user = &(double){0}};
    if (!engine->result &&
        !(engine->result =
              stages_run(engine->handle, &options, tell_counts_then_doubt, NULL, call->error)))
        return NULL;
    char *report =
        ringproof_report(&(ringproof_outcome){engine->file, .result = engine->result}, 1,
                         &(ringproof_report_options){RINGPROOF_JSON, .limit = LISTED}, call->error);
    json_t *value = report ? json_string(report) : NULL;
    ringproof_free(report);
    return value;
}

/* Finding the doors is most of the work of drawing, and few results need it. */
json_t *call_findings(const Call *call) {
    const Result *result = call->engine->result;
    const Finding *solved = &result->findings[RINGPROOF_SOLVED];
    bool draws = result->play.is_played || result->has_free_ring ||
                 count_capped(solved->count) > solved->listed.count;
    Tracer *tracer = draws ? call_tracer(call) : NULL;
    return tracer || !draws ? findings_value(tracer, result, LISTED, false) : NULL;
}

static json_t *wall_shape(const Drawing *drawing, const Wall *wall) {
    const Layers *layers = drawing->scene.layers;
    Point ends[2] = {drawing_door(drawing, &wall->door)};
    if (wall->kind == WALL_IN_DOOR || !layers)
        return shape_value(wall->door.ring, ends, 1, false);
    const Layer *layer = &layers->list.items[wall->door.layer];
    ends[0] = midpoint(wall_end_offset(drawing->scene.puzzle, layer, wall->from),
                       wall_end_offset(drawing->scene.puzzle, layer, wall->to));
    return shape_value(wall->door.ring, ends, 1, false);
}

static json_t *walls_value(const Call *call, const Walls *walls) {
    const Tracer *tracer = call_tracer(call);
    json_t *list = tracer ? json_array() : NULL;
    for (size_t i = 0; list && i < walls->count; i++) {
        ringproof_change change;
        list = values_append(
            list, change_of_wall(call->pool, call->engine->handle, &walls->items[i], &change)
                      ? values_set(wall_shape(tracer->drawing, &walls->items[i]), "door",
                                   place_value(&change.middle))
                      : NULL);
    }
    return list;
}

static json_t *repaired_value(const Call *call, const Repair *repair) {
    const Engine *engine = call->engine;
    Patch patch;
    Document document;
    const char *text = NULL;
    if (!patch_apply(call->pool, engine->handle, &repair->walls, &patch) ||
        !document_open(call->pool, engine->file, engine->text, &document) ||
        !document_set_maps(&document, &patch.puzzle) || !(text = document_text(&document)))
        return NULL;
    json_t *painted = json_array();
    for (size_t i = 0; i < patch.pictures.count; i++)
        painted = values_append(
            painted, painted_value(patch.pictures.items[i].path, &patch.pictures.items[i].strokes));
    return json_pack("{so sb so so}", "walls", walls_value(call, &repair->walls), "provenLeast",
                     repair->data.proven_least, "text", string_value(text), "painted", painted);
}

static json_t *refusal_value(const ringproof_repair *repair) {
    json_t *examples = json_array();
    for (size_t i = 0; i < MIN(repair->blocker_count, MOST_BLOCKERS); i++) {
        const ringproof_blocker *blocker = &repair->blockers[i];
        Text words = blocker_words(repair, blocker);
        examples =
            values_append(examples, json_pack("{so so sb}", "words", text_value(&words), "state",
                                              positions_value(blocker->state, repair->before->rings,
                                                              repair->before->ring_count),
                                              "hasSameDoors", blocker->same_doors));
    }
    Text advice = repair_remedy(repair);
    return json_pack("{so so so so}", "refusal", string_value(repair_reason(repair)), "why",
                     string_value(repair->reason), "examples", examples, "advice",
                     text_value(&advice));
}

/* The page verifies the repaired puzzle itself, as it does every change. */
json_t *call_repair(const Call *call) {
    ringproof_options options = {
        .max_memory = MOST_MEMORY, .progress = host_progress, .user = &(double){0}};
    Repair *repair = repair_find(call->engine->handle, &options, call->error);
    json_t *value = !repair                                      ? NULL
                    : repair->data.outcome == RINGPROOF_REPAIRED ? repaired_value(call, repair)
                                                                 : refusal_value(&repair->data);
    ringproof_release(repair);
    return value;
}
