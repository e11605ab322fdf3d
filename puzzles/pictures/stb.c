/* JPEG, BMP, TGA and GIF, through stb_image. */
#include "puzzles/pictures/decode.h"
#include "support/numbers.h"

#include <stdlib.h>
#include <string.h>

#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_TGA
#define STBI_ONLY_GIF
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

/* stb_image reads zeros past the end of a file and carries on. Feeding it through callbacks shows
 * when it does. */
typedef struct {
    Bytes bytes;
    size_t offset;
    const char *read_ahead; /* its own buffer, which the first read fills */
    bool ran_out;
} Input;

static int read_bytes(void *user, char *out, int wanted) {
    Input *input = user;
    if (!input->read_ahead)
        input->read_ahead = out;
    size_t count = MIN((size_t)wanted, input->bytes.size - input->offset);
    size_t needed = out == input->read_ahead ? 1 : (size_t)wanted;
    input->ran_out |= count < needed;
    memcpy(out, input->bytes.data + input->offset, count);
    input->offset += count;
    return (int)count;
}

static void skip_bytes(void *user, int count) {
    Input *input = user;
    input->offset += MIN((size_t)count, input->bytes.size - input->offset);
}

static int at_end(void *user) {
    const Input *input = user;
    return input->offset == input->bytes.size;
}

static bool refuse_format(Error *error, const PictureFile *file) {
    static const char lfs_pointer[] = "version https://git-lfs";
    if (strncmp((const char *)file->bytes.data, lfs_pointer, strlen(lfs_pointer)) == 0)
        return REFUSE(error, file->source,
                      "%s is a Git LFS pointer, not the picture; run `git lfs pull`", file->path);
    return REFUSE(error, file->source,
                  "%s is not a PNG, JPEG, BMP, TGA or GIF that can be read; export it as PNG",
                  file->path);
}

static bool refuse_pixels(Error *error, const PictureFile *file) {
    const char *reason = stbi_failure_reason();
    if (reason && strcmp(reason, "outofmem") == 0)
        return FAIL(error, RINGPROOF_OUT_OF_MEMORY, NOWHERE, "out of memory");
    return REFUSE(error, file->source,
                  "%s is damaged, or uses a rare feature of its format; export it as PNG",
                  file->path);
}

bool decode_with_stb(Pool *pool, const PictureFile *file, Picture *picture) {
    if (jpeg_has_overlong_table(file->bytes))
        return decode_refuse_damage(pool->error, file, "a Huffman table is too long");
    int width;
    int height;
    if (!stbi_info_from_memory(file->bytes.data, (int)file->bytes.size, &width, &height, NULL))
        return refuse_format(pool->error, file);
    /* A BMP that is stored from the top down has a negative height. */
    if (!decode_begin(pool, file, width, llabs(height), picture))
        return false;

    Input input = {.bytes = file->bytes};
    const stbi_io_callbacks callbacks = {read_bytes, skip_bytes, at_end};
    int channels;
    stbi_uc *samples =
        stbi_load_from_callbacks(&callbacks, &input, &width, &height, &channels, STBI_rgb_alpha);
    bool ok = samples && !input.ran_out && width == picture->width && height == picture->height;
    if (ok)
        memcpy(picture->pixels, samples, (size_t)width * height * sizeof(Pixel));
    stbi_image_free(samples);
    if (input.ran_out)
        return decode_refuse_damage(pool->error, file, CUT_OFF);
    return ok || refuse_pixels(pool->error, file);
}
