/* Calls the studio's engine as the page does. Only for test_*.c files. */
#pragma once

#include "web/engine/engine.h"

/* Last, since its `pool` would be shadowed by those of the library's inline functions. */
#include "tests/helpers/outputs.h"

static Engine engine;
static json_t *answers; /* all are kept to the end */

char *host_ask(const char *question) { /* NOLINT(misc-definitions-in-headers) */
    (void)question;
    return NULL;
}

static inline int close_engine(void **state) {
    engine_close(&engine);
    json_decref(answers);
    return free_pool(state);
}

#define GET json_object_get
#define TEXT(value, key) json_string_value(GET(value, key))
/* The arguments are as for json_pack. */
#define ANSWER(name, ...) answer_to(name, json_pack(__VA_ARGS__))
#define CALL(...) value_in(ANSWER(__VA_ARGS__))

static inline json_t *answer_to(const char *name, json_t *arguments) {
    Text request = {0};
    values_write(&request, values_set(arguments, "call", json_string(name)), 0);
    json_t *answer = json_loads(engine_call(&engine, text_string(&request)), 0, NULL);
    text_free(&request);
    answers = values_append(answers ? answers : json_array(), answer);
    return answer;
}

static inline json_t *value_in(json_t *answer) {
    if (!GET(answer, "value"))
        fail_msg("%s", TEXT(GET(answer, "error"), "message"));
    return GET(answer, "value");
}

/* Takes `painted` over. */
static inline void open_painted(const char *file, json_t *painted) {
    json_t *opened = CALL("open", "{ss so sb}", "file", file, "painted", painted, "keepsPaint", 0);
    if (!json_is_null(GET(opened, "problem")))
        fail_msg("%s\n%s", TEXT(GET(opened, "problem"), "message"), engine.text.start);
}

static inline void open_text(const char *text) {
    open_painted(scratch_write("maze.yaml", text), json_array());
}
