/* Finds the call that a request names, and reads and writes what several of them pass. */
#include "web/engine/engine.h"

#include "render/paint.h"

#include <stdlib.h>

typedef enum { NEEDS_NOTHING, NEEDS_PUZZLE, NEEDS_ART, NEEDS_RESULT } Needs;

static const struct {
    const char *name;
    CallBody *body;
    Needs needs;
} CALLS[] = {
    {"probe", call_probe, NEEDS_NOTHING},      {"pictures", call_pictures, NEEDS_NOTHING},
    {"guess", call_guess, NEEDS_NOTHING},      {"generate", call_generate, NEEDS_NOTHING},
    {"open", call_open, NEEDS_NOTHING},        {"art", call_art, NEEDS_PUZZLE},
    {"color", call_color, NEEDS_PUZZLE},       {"change", call_change, NEEDS_PUZZLE},
    {"mark", call_mark, NEEDS_PUZZLE},         {"positions", call_positions, NEEDS_PUZZLE},
    {"center", call_center, NEEDS_PUZZLE},     {"recut", call_recut, NEEDS_PUZZLE},
    {"bundle", call_bundle, NEEDS_PUZZLE},     {"look", call_look, NEEDS_ART},
    {"rooms", call_rooms, NEEDS_ART},          {"thumbnail", call_thumbnail, NEEDS_ART},
    {"paint", call_paint, NEEDS_ART},          {"play", call_play, NEEDS_ART},
    {"verify", call_verify, NEEDS_ART},        {"repair", call_repair, NEEDS_ART},
    {"findings", call_findings, NEEDS_RESULT}, {"readings", call_readings, NEEDS_RESULT},
    {"settle", call_settle, NEEDS_RESULT},
};

static json_t *make_call(const Call *call) {
    const Engine *engine = call->engine;
    Needs has = engine->result   ? NEEDS_RESULT
                : engine->handle ? NEEDS_ART
                : engine->puzzle ? NEEDS_PUZZLE
                                 : NEEDS_NOTHING;
    const char *name;
    if (!call_read(call, "{ss}", "call", &name))
        return NULL;
    for (size_t i = 0; i < LENGTH(CALLS); i++)
        if (strcmp(CALLS[i].name, name) == 0)
            return CALLS[i].needs <= has ||
                           REFUSE(call->error, NOWHERE, "the puzzle has an error; mend that first")
                       ? CALLS[i].body(call)
                       : NULL;
    error_set(call->error, RINGPROOF_INTERNAL, NOWHERE, "there is no call `%s`", name);
    return NULL;
}

const char *engine_call(Engine *engine, const char *request) {
    pool_free(&engine->call_pool);
    text_free(&engine->answer);
    engine->call_pool.error = engine->pool.error = &engine->error;
    /* jansson fails without a word, and only for this. */
    out_of_memory(&engine->error);
    Call call = {engine, &engine->call_pool, &engine->error, json_loads(request, 0, NULL)};
    json_t *value = make_call(&call);
    /* A tracer that ran out of memory cannot be used again. */
    if (!value && engine->tracer && engine->error.kind == RINGPROOF_OUT_OF_MEMORY) {
        json_decref(tracer_take_shapes(engine->tracer));
        engine->tracer = NULL;
    }
    values_write(&engine->answer,
                 value ? json_pack("{so}", "value", value)
                       : json_pack("{so}", "error", error_value(&engine->error)),
                 JSON_COMPACT | JSON_REAL_PRECISION(9));
    json_decref(call.arguments);
    return engine->answer.failed ? "{\"error\": {\"kind\": \"memory\", \"message\": \"\"}}"
                                 : text_string(&engine->answer);
}

json_t *error_value(const Error *error) {
    const char *kind = error->kind == RINGPROOF_OUT_OF_MEMORY ? "memory" : "other";
    return json_pack("{ss so si si}", "kind", kind, "message", string_value(error->message), "line",
                     error->line, "column", error->column);
}

json_t *host_value(json_t *question) {
    Text text = {0};
    values_write(&text, question, JSON_COMPACT);
    char *answer = text.failed ? NULL : host_ask(text_string(&text));
    json_t *value = answer ? json_loads(answer, 0, NULL) : NULL;
    free(answer);
    text_free(&text);
    return value;
}

/* The page stops a call by ending its worker. */
bool host_progress(void *user, const char *stage, double fraction) {
    double *told = user;
    if (fabs(fraction - *told) >= 0.01) {
        *told = fraction;
        json_decref(host_value(json_pack("{ss sf}", "stage", stage, "fraction", fraction)));
    }
    return true;
}

bool value_read(const Call *call, json_t *value, const char *format, ...) {
    json_error_t problem;
    va_list arguments;
    va_start(arguments, format);
    bool ok = json_vunpack_ex(value, &problem, 0, format, arguments) == 0;
    va_end(arguments);
    return ok || FAIL(call->error, RINGPROOF_INTERNAL, NOWHERE, "a bad request: %s", problem.text);
}

bool state_read(const Call *call, json_t *list, Position *state) {
    const Puzzle *puzzle = call->engine->puzzle;
    if (json_array_size(list) != (size_t)puzzle->ring_count)
        return REFUSE(call->error, NOWHERE, "this state is not of this puzzle");
    for (int i = 0; i < puzzle->ring_count; i++) {
        const Ring *ring = &puzzle->rings[i];
        double entry = json_number_value(json_array_get(list, i));
        state[i] = (Position)wrap(llround(ring->is_free ? entry * POSITIONS_A_DEGREE : entry),
                                  ring->positions);
    }
    return true;
}

json_t *shrunk_value(Pool *pool, const Picture *picture, int most_side) {
    int step = (MAX(picture->width, picture->height) - 1) / most_side + 1;
    Picture copy;
    if (!picture_new(pool, MAX(picture->width / step, 1), MAX(picture->height / step, 1), &copy))
        return NULL;
    if (step == 1)
        paint_picture(&copy, 0, 0, picture);
    for (int y = 0; step > 1 && y < copy.height; y++)
        for (int x = 0; x < copy.width; x++)
            *picture_at(&copy, x, y) =
                paint_average(picture, (Region){x * step, y * step, step, .height = step});
    return json_pack("{si si sI}", "width", copy.width, "height", copy.height, "address",
                     (json_int_t)(uintptr_t)copy.pixels);
}

json_t *pixels_value(Pool *pool, const Picture *picture) {
    /* Cutouts have been shrunk already, and may be a few pixels over. */
    return shrunk_value(pool, picture, MOST_DRAWN_SIDE + MOST_DRAWN_SIDE / 8);
}
