/* Changes to the open puzzle's text, made one after another. */
#pragma once

#include "web/engine/engine.h"

typedef struct {
    const Call *call;
    Chars text;
    bool failed;
} Edit;

static inline Edit edit_begin(const Call *call) {
    return (Edit){call, call->engine->text, false};
}

/* As change_text does. */
void edit_at(Edit *edit, const char *path, const char *value);
/* Sets a key of a ring, or at the top for BOARD. The value is YAML, of no more than a state's size.
 */
void edit_set(Edit *edit, int ring, const char *key, const char *format, ...) PRINTF_LIKE(4);
/* Two lengths that are given in pixels, of which the file's unit has so many. */
void edit_pair(Edit *edit, int ring, const char *key, Point pixels, double pixels_per_unit);
/* Where a sprite turns, in board pixels from its top left. */
void edit_pivot(Edit *edit, int ring, Point center);
/* The new text; NULL if a change failed. */
json_t *edit_end(const Edit *edit);
