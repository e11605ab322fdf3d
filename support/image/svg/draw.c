/* Draws at several samples a pixel. Where two shapes abut, a renderer lets a quarter of a sample of
 * the background through, and at one sample a pixel that would be a line that nobody drew. */
#include "support/image/svg/job.h"

enum { MOST_SAMPLES = 4, SAMPLES_A_SIDE = MOST_SAMPLES * SVG_SIDE, FEW_LAYERS = 4 };

/* More samples would only blur a picture, and slow a filter. */
static int choose_samples(const SvgDrawing *drawing, const FlatSvg *flat) {
    if (flat->has_pixels || flat->layers > FEW_LAYERS)
        return 1;
    int affordable = flat->layers == 0 ? MOST_SAMPLES : 2;
    return CLAMP(SAMPLES_A_SIDE / MAX(drawing->width, drawing->height), 1, affordable);
}

/* cairo's samples are words of alpha, red, green and blue, with alpha multiplied in. */
static void average(const uint32_t *block, size_t stride, int samples, uint8_t rgba[4]) {
    uint32_t red_blue = 0, alpha_green = 0;
    for (int y = 0; y < samples; y++)
        for (int x = 0; x < samples; x++) {
            red_blue += block[y * stride + x] & 0xff00ff;
            alpha_green += block[y * stride + x] >> 8 & 0xff00ff;
        }
    uint32_t alpha = alpha_green >> 16;
    const uint32_t sums[] = {red_blue >> 16, alpha_green & 0xffff, red_blue & 0xffff};
    for (int channel = 0; channel < 3; channel++)
        rgba[channel] = alpha ? MIN((sums[channel] * 255 + alpha / 2) / alpha, 255) : 0;
    rgba[3] = (alpha + samples * samples / 2) / (samples * samples);
}

/* In place: each pixel is written at or before the first of its samples. */
static void reduce(SvgDrawing *drawing, int samples) {
    const uint32_t *fine = (const void *)drawing->rgba;
    size_t stride = (size_t)drawing->width * samples;
    for (size_t y = 0; y < (size_t)drawing->height; y++)
        for (size_t x = 0; x < (size_t)drawing->width; x++)
            average(fine + (y * stride + x) * samples, stride, samples,
                    drawing->rgba + (y * drawing->width + x) * 4);
}

bool svg_draw(SvgJob *job, SvgDrawing *drawing) {
    FlatSvg flat;
    if (!svg_choose_size(job->error, job->request, drawing) || !svg_flatten(job, drawing, &flat))
        return false;
    int samples = choose_samples(drawing, &flat);
    cairo_surface_t *surface = job->cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, drawing->width * samples, drawing->height * samples);
    if (flat.widened > 0) {
        RsvgHandle *handle = svg_open(job, flat.document);
        if (!handle || !svg_render(job, handle, drawing->width, drawing->height, samples, surface))
            return false;
    } else if (!svg_render(job, job->handle, drawing->units_wide, drawing->units_high,
                           drawing->pixels_per_unit * samples, surface)) {
        return false;
    }
    job->cairo_surface_flush(surface);
    drawing->rgba = job->cairo_image_surface_get_data(surface);
    reduce(drawing, samples);
    job->output = (Bytes){drawing->rgba, (size_t)drawing->width * drawing->height * 4};
    return true;
}
