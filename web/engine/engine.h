/* The library as the studio calls it: a request and its answer are JSON, and the designer's files
 * lie in the current folder. web/studio/engine/calls.ts has the types of each call. */
#pragma once

#include "report/html/ways.h"
#include "report/values.h"

/* What lasts from call to call. Start from `{0}`. */
typedef struct {
    Error error;
    Pool pool; /* of all that follows from the file as it was last opened */
    const char *file;
    Chars text;
    const Puzzle *puzzle;     /* NULL if the text has an error */
    ringproof_puzzle *handle; /* NULL if the art has one, too */
    ringproof_result *result;
    Tracer *tracer; /* made when it is first needed */

    Pool call_pool; /* holds an answer's pixels until the next call */
    Text answer;
} Engine;

typedef struct {
    Engine *engine;
    Pool *pool;
    Error *error;
    json_t *arguments;
} Call;

/* Takes {"call": NAME, ...} and gives {"value": ...} or {"error": ...}, which lasts until the next
 * call. */
const char *engine_call(Engine *engine, const char *request);
/* Lets go of the open puzzle, and of the last answer. */
void engine_close(Engine *engine);

/* The page's side. It takes a question as JSON, and may answer with JSON, for free(). */
char *host_ask(const char *question);
/* Takes the question over. NULL if there is no answer. */
json_t *host_value(json_t *question);
bool host_progress(void *user, const char *stage, double fraction);

/* Each gives its value, or NULL with the error filled in. */
typedef json_t *CallBody(const Call *call);
CallBody call_probe, call_pictures, call_bundle, call_guess, call_generate;
CallBody call_open, call_verify, call_findings, call_repair;
CallBody call_art, call_look, call_rooms, call_thumbnail, call_color;
CallBody call_change, call_mark, call_positions, call_center, call_recut;
CallBody call_readings, call_settle, call_paint, call_play;

/* What the calls share. */

/* These read a value, and the arguments, as json_unpack does. */
bool value_read(const Call *call, json_t *value, const char *format, ...);
#define call_read(call, ...) value_read(call, (call)->arguments, __VA_ARGS__)
bool state_read(const Call *call, json_t *list, Position *state);
/* NULL after an error. */
Tracer *call_tracer(const Call *call);
json_t *error_value(const Error *error);
/* The picture's size and the address of a copy, which is shrunk if it is large. */
json_t *pixels_value(Pool *pool, const Picture *picture);
json_t *shrunk_value(Pool *pool, const Picture *picture, int most_side);
json_t *setup_value(const Engine *engine);
