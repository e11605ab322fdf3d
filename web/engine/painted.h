/* Pictures that have been painted on. The page keeps the strokes apart from the files. */
#pragma once

#include "support/image/stroke.h"
#include "web/engine/engine.h"

/* Strokes, and the path of the picture that they are for. */
json_t *painted_value(const char *path, const Brushstrokes *strokes);
/* Reads the file that such a value names, and paints its strokes. The picture is in `pool`. */
bool painted_read(const Call *call, Pool *pool, json_t *value, ringproof_picture *painted);
