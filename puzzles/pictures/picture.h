/* Pictures as 8-bit RGBA, with samples as stored: no gamma, and alpha not multiplied in. */
#pragma once

#include "puzzles/puzzle.h"
#include "support/file.h"

typedef struct {
    uint8_t r, g, b, a;
} Pixel;

typedef struct {
    int width, height;
    Pixel *pixels; /* row by row, from the top */
} Picture;

static inline Pixel *picture_at(const Picture *picture, int x, int y) {
    return &picture->pixels[(size_t)y * picture->width + x];
}

static inline bool pixel_is_opaque(Pixel pixel) {
    return pixel.a >= 128;
}

/* A transparent picture. */
bool picture_new(Pool *pool, int width, int height, Picture *picture);
/* Reads PNG, JPEG, BMP, TGA or GIF. Errors are reported at `source`, which named the file. */
bool picture_read(Pool *pool, const char *path, Source source, Picture *picture);
bool picture_encode_png(Pool *pool, const Picture *picture, Bytes *png);
bool picture_write_png(const Picture *picture, const char *path, Error *error);
