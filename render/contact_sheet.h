/* Pictures side by side, each with a caption. A panel is shrunk to fit, and never enlarged. */
#pragma once

#include "support/image/picture.h"

typedef struct {
    Picture picture;     /* opaque */
    const char *caption; /* lines parted by '\n', the first a heading; only ASCII can be drawn */
} Panel;

/* A copy that is at most `side` pixels each way, for those who gather many panels. */
bool picture_shrink(Pool *pool, const Picture *picture, int side, Picture *small);
/* Lays panels out in rows, each shrunk to `side` if it is larger. `title` may be NULL. */
bool contact_sheet(Pool *pool, const char *title, const Panel *panels, size_t count, int side,
                   Picture *sheet);
/* The same in so many columns. */
bool contact_sheet_in(Pool *pool, const char *title, const Panel *panels, size_t count, int side,
                      int columns, Picture *sheet);
