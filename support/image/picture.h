/* Pictures as 8-bit RGBA, with samples as stored: no gamma, and alpha not multiplied in. */
#pragma once

#include "support/numbers.h"
#include "support/platform/file.h"

enum { MAX_PICTURE_SIDE = 16384 };

/* A box of pixels, such as a sprite's place in an atlas; without a width, the whole picture. */
typedef struct {
    int x, y, width, height;
    Source source;
} Region;

typedef struct {
    uint8_t r, g, b, a;
} Pixel;

typedef struct {
    int width, height;
    Pixel *pixels; /* row by row, from the top */
    /* Usually NULL. A picture that was scaled up holds each repeated row once, and this says which
     * of those each of its rows is. They keep their order. */
    int *rows;
} Picture;

static inline Pixel *picture_at(const Picture *picture, int x, int y) {
    return &picture->pixels[(size_t)(picture->rows ? picture->rows[y] : y) * picture->width + x];
}

/* Transparent beyond the picture's edge. */
static inline Pixel picture_sample(const Picture *picture, Point point) {
    bool is_inside =
        point.x >= 0 && point.y >= 0 && point.x < picture->width && point.y < picture->height;
    return is_inside ? *picture_at(picture, (int)point.x, (int)point.y) : (Pixel){0};
}

/* The radius of the largest circle about `center` that the picture holds. */
static inline double picture_room(const Picture *picture, Point center) {
    return MIN(MIN(center.x, picture->width - center.x), MIN(center.y, picture->height - center.y));
}

/* How many there are in `pixels`. */
static inline size_t picture_pixels_held(const Picture *picture) {
    return picture_at(picture, picture->width, picture->height - 1) - picture->pixels;
}

static inline bool pixel_is_opaque(Pixel pixel) {
    return pixel.a >= 128;
}

/* The same pixels, as callers of the library see them. */
static inline ringproof_picture picture_shared(const Picture *picture, const char *name) {
    return (ringproof_picture){name, picture->width, picture->height,
                               picture->width * sizeof(Pixel), (const uint8_t *)picture->pixels};
}

/* A transparent picture. */
bool picture_new(Pool *pool, int width, int height, Picture *picture);

/* Each is ignored by the formats that it does not apply to. */
typedef struct {
    int frame;              /* of a GIF, from 1; 0 for the first, and too many give the last */
    double pixels_per_unit; /* of an SVG; 0 to make its longer side 1024 px */
} PictureOptions;

typedef struct {
    double pixels_per_unit; /* 1, except for SVG */
    int frames;             /* 1, except for GIF */
} PictureFacts;

bool picture_encode_png(Pool *pool, const Picture *picture, Bytes *bytes);
bool picture_write_png(const Picture *picture, const char *path, Error *error);
