#include "tests/styles/bitmap.h"

#include <stdio.h>

#include <jpeglib.h>
#include <png.h>

bool bitmap_new(Pool *pool, int width, int height, Bitmap *bitmap) {
    *bitmap = (Bitmap){width, height, NEW(pool, Rgba, (size_t)width * height)};
    return bitmap->colors != NULL;
}

static double filter_weight(Filter filter, double offset) {
    double x = fabs(offset);
    if (filter == NEAREST)
        return offset >= -0.5 && offset < 0.5;
    if (filter == BILINEAR)
        return MAX(1 - x, 0);
    /* Catmull-Rom, which overshoots beside an edge. */
    return x < 1 ? (1.5 * x - 2.5) * x * x + 1 : x < 2 ? ((2.5 - 0.5 * x) * x - 4) * x + 2 : 0;
}

/* Resamples each row of `from` into a column of `to`. */
static void resample_rows(const Bitmap *from, Filter filter, Bitmap *to) {
    double step = (double)from->width / to->height, spread = MAX(step, 1);
    for (int y = 0; y < to->height; y++) {
        double middle = (y + 0.5) * step, total = 0;
        int first = MAX((int)(middle - 2 * spread), 0);
        int last = MIN((int)(middle + 2 * spread), from->width - 1);
        for (int source = first; source <= last; source++)
            total += filter_weight(filter, (source + 0.5 - middle) / spread);
        for (int source = first; source <= last; source++) {
            float weight = (float)(filter_weight(filter, (source + 0.5 - middle) / spread) / total);
            for (int x = 0; weight != 0 && x < to->width; x++) {
                Rgba add = from->colors[x * from->width + source];
                Rgba *sum = &to->colors[y * to->width + x];
                *sum = (Rgba){sum->r + weight * add.r, sum->g + weight * add.g,
                              sum->b + weight * add.b, sum->a + weight * add.a};
            }
        }
    }
}

bool bitmap_resample(Pool *pool, const Bitmap *from, Filter filter, Bitmap *to) {
    Bitmap halfway;
    if (!bitmap_new(pool, from->height, to->width, &halfway))
        return false;
    resample_rows(from, filter, &halfway);
    resample_rows(&halfway, filter, to);
    return true;
}

static uint8_t to_byte(float value) {
    return (uint8_t)CLAMP(value + 0.5F, 0, 255);
}

/* On an error, libjpeg says why and ends the program. */
static bool write_jpeg(const Bitmap *bitmap, uint8_t *bytes, int quality, const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_compress(&jpeg);
    jpeg_stdio_dest(&jpeg, file);
    jpeg.image_width = (JDIMENSION)bitmap->width;
    jpeg.image_height = (JDIMENSION)bitmap->height;
    jpeg.input_components = 4;
    jpeg.in_color_space = JCS_EXT_RGBX;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, quality, TRUE);
    jpeg_start_compress(&jpeg, TRUE);
    for (int y = 0; y < bitmap->height; y++) {
        JSAMPROW row = bytes + (size_t)4 * y * bitmap->width;
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    return fclose(file) == 0;
}

static bool write_png(const Bitmap *bitmap, const uint8_t *bytes, const char *path) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)bitmap->width,
                       .height = (png_uint_32)bitmap->height,
                       .format = PNG_FORMAT_RGBA,
                       .flags = PNG_IMAGE_FLAG_FAST};
    return png_image_write_to_file(&image, path, 0, bytes, 0, NULL);
}

bool bitmap_save(Pool *pool, const Bitmap *bitmap, int quality, const char *path) {
    size_t count = (size_t)bitmap->width * bitmap->height;
    uint8_t *bytes = pool_alloc(pool, count, 4);
    if (!bytes)
        return false;
    for (size_t i = 0; i < count; i++) {
        Rgba color = bitmap->colors[i];
        uint8_t *pixel = &bytes[4 * i];
        pixel[3] = to_byte(255 * color.a);
        if (pixel[3] == 0)
            continue;
        pixel[0] = to_byte(color.r / color.a);
        pixel[1] = to_byte(color.g / color.a);
        pixel[2] = to_byte(color.b / color.a);
    }
    return (quality ? write_jpeg(bitmap, bytes, quality, path) : write_png(bitmap, bytes, path)) ||
           FAIL(pool->error, RINGPROOF_IO_FAILED, (Source){.file = path}, "cannot be written");
}
