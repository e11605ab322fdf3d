/* BMP and TGA, through stb_image. */
#include "support/image/whole.h"

#include <stdlib.h>
#include <string.h>

#define STBI_ONLY_BMP
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
/* Some of its assertions are about the file, and a bad file must not end the program. */
#define STBI_ASSERT(condition) ((void)0)
/* A damaged file can make it use tables and pixels that it never filled in. */
#define STBI_MALLOC(size) calloc(1, size)
#define STBI_REALLOC realloc
#define STBI_FREE free
/* The analyzer sees the declarations only: stb_image's code is not ours to lint. */
#ifndef __clang_analyzer__
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#endif
/* It declares the PNG functions even where it leaves them out. */
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>

static bool read_size(const PictureFile *file, int *width, int *height) {
    return stbi_info_from_memory(file->bytes.data, (int)file->bytes.size, width, height, NULL);
}

static bool refuse_pixels(Error *error, const PictureFile *file) {
    return REFUSE(error, file->source,
                  "%s is damaged, or uses a rare feature of its format; export it as PNG",
                  file->path);
}

static bool decode(Pool *pool, const PictureFile *file, bool (*is_whole)(Bytes, const Picture *),
                   Picture *picture) {
    int width;
    int height;
    if (!read_size(file, &width, &height))
        return refuse_pixels(pool->error, file);
    /* A BMP that is stored from the top down has a negative height. */
    if (!decode_begin(pool, file, width, llabs(height), picture))
        return false;
    if (!is_whole(file->bytes, picture))
        return decode_refuse_damage(pool->error, file, MISFIT);

    int channels;
    stbi_uc *samples = stbi_load_from_memory(file->bytes.data, (int)file->bytes.size, &width,
                                             &height, &channels, STBI_rgb_alpha);
    if (!samples && stbi_failure_reason() && strcmp(stbi_failure_reason(), "outofmem") == 0)
        return FAIL(pool->error, RINGPROOF_OUT_OF_MEMORY, NOWHERE, "out of memory");
    bool ok = samples && width == picture->width && height == picture->height;
    if (ok)
        memcpy(picture->pixels, samples, (size_t)width * height * sizeof(Pixel));
    stbi_image_free(samples);
    return ok || refuse_pixels(pool->error, file);
}

bool decode_bmp(Pool *pool, const PictureFile *file, Picture *picture) {
    enum { RUNS_OF_8_BITS = 1, RUNS_OF_4_BITS = 2 };
    /* stb_image 2.27 loses the last four colours of such a palette. */
    if (bmp_has_old_header(file->bytes) && number_at(file->bytes, BMP_OLD_DEPTH, 2) <= 8)
        return decode_refuse_feature(pool->error, file, "an OS/2 BMP with a palette");
    size_t packing = bmp_has_old_header(file->bytes) ? 0 : number_at(file->bytes, BMP_PACKING, 4);
    if (packing == RUNS_OF_8_BITS || packing == RUNS_OF_4_BITS)
        return decode_refuse_feature(pool->error, file, "a run-length encoded BMP");
    return decode(pool, file, bmp_is_whole, picture);
}

bool decode_tga(Pool *pool, const PictureFile *file, Picture *picture) {
    enum { RIGHT_TO_LEFT = 0x10 };
    int width;
    int height;
    if (!read_size(file, &width, &height))
        return REFUSE(
            pool->error, file->source,
            "%s is not a PNG, JPEG, BMP, TGA, GIF or SVG that can be read; export it as PNG",
            file->path);
    /* stb_image would give its mirror image. */
    if (number_at(file->bytes, TGA_FLAGS, 1) & RIGHT_TO_LEFT)
        return decode_refuse_feature(pool->error, file, "a TGA stored from right to left");
    return decode(pool, file, tga_is_whole, picture);
}
