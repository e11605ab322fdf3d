#include "support/image/animation.h"

#include "support/platform/file.h"

#include <gif_lib.h>
#include <math.h>
#include <string.h>

/* Colours are sorted into bins of 5 bits a channel. The last index means "as it was". */
enum { BINS = 1 << 15, COLORS = 256, UNCHANGED = COLORS - 1 };

typedef struct {
    double sums[3], count;
    GifColorType color;
    double error; /* how badly the palette serves it */
} Bin;

typedef struct {
    Pool *pool;
    const Animation *animation;
    Picture frame;
    GifColorType palette[COLORS];
    uint8_t index_of[BINS];   /* UNCHANGED until it is needed */
    uint8_t *shown, *changes; /* by pixel */
    LIST(GifByteType) bytes;
    bool starved; /* giflib does not pass on every failure to write */
} Encoder;

static int bin_of(Pixel pixel) {
    return pixel.r >> 3 << 10 | pixel.g >> 3 << 5 | pixel.b >> 3;
}

static bool count_colors(Encoder *encoder, int frame, Bin *bins) {
    int hundredths;
    if (!encoder->animation->paint(encoder->animation->user, frame, &encoder->frame, &hundredths))
        return false;
    for (size_t i = 0; i < (size_t)encoder->frame.width * encoder->frame.height; i++) {
        Pixel pixel = encoder->frame.pixels[i];
        Bin *bin = &bins[bin_of(pixel)];
        bin->sums[0] += pixel.r;
        bin->sums[1] += pixel.g;
        bin->sums[2] += pixel.b;
        bin->count++;
    }
    return true;
}

static GifColorType mean_color(const Bin *bin) {
    return (GifColorType){lround(bin->sums[0] / bin->count), lround(bin->sums[1] / bin->count),
                          lround(bin->sums[2] / bin->count)};
}

static int difference(GifColorType a, GifColorType b) {
    int red = a.Red - b.Red, green = a.Green - b.Green, blue = a.Blue - b.Blue;
    return red * red + green * green + blue * blue;
}

/* Each colour is that of the bin which those before it serve worst. */
static void pick_colors(Bin *bins, int count, GifColorType *palette) {
    for (int i = 0; i < count; i++) {
        bins[i].color = mean_color(&bins[i]);
        bins[i].error = INFINITY;
    }
    const Bin *worst = bins;
    for (int index = 0; index < UNCHANGED; index++) {
        palette[index] = worst->color;
        worst = bins;
        for (Bin *bin = bins; bin < bins + count; bin++) {
            /* The root lets a small mark hold out against large shaded areas. */
            bin->error =
                fmin(bin->error, difference(bin->color, palette[index]) * sqrt(bin->count));
            worst = bin->error > worst->error ? bin : worst;
        }
    }
}

static bool choose_palette(Encoder *encoder) {
    Bin *bins = NEW(encoder->pool, Bin, BINS);
    int colorful = encoder->animation->colorful;
    if (!bins || !count_colors(encoder, 0, bins) ||
        (colorful > 0 && !count_colors(encoder, colorful, bins)) ||
        !count_colors(encoder, encoder->animation->frames - 1, bins))
        return false;
    int used = 0;
    for (int i = 0; i < BINS; i++)
        if (bins[i].count > 0)
            bins[used++] = bins[i];
    pick_colors(bins, used, encoder->palette);
    memset(encoder->index_of, UNCHANGED, BINS);
    return true;
}

/* The first pixel of a bin decides for all, so a pixel that stays keeps its index. */
static uint8_t nearest_color(Encoder *encoder, Pixel pixel) {
    uint8_t *best = &encoder->index_of[bin_of(pixel)];
    if (*best != UNCHANGED)
        return *best;
    GifColorType color = {pixel.r, pixel.g, pixel.b};
    *best = 0;
    for (int i = 1; i < UNCHANGED; i++)
        if (difference(color, encoder->palette[i]) < difference(color, encoder->palette[*best]))
            *best = (uint8_t)i;
    return *best;
}

static int take_bytes(GifFileType *gif, const GifByteType *data, int count) {
    Encoder *encoder = gif->UserData;
    if (!RESERVE(encoder->pool, encoder->bytes, (size_t)count)) {
        encoder->starved = true;
        return 0;
    }
    memcpy(encoder->bytes.items + encoder->bytes.count, data, count);
    encoder->bytes.count += count;
    return count;
}

static bool put_header(Encoder *encoder, GifFileType *gif) {
    static const char application[] = "NETSCAPE2.0";
    static const GifByteType loop_for_ever[] = {1, 0, 0};
    ColorMapObject colors = {.ColorCount = COLORS, .BitsPerPixel = 8, .Colors = encoder->palette};
    EGifSetGifVersion(gif, true);
    return EGifPutScreenDesc(gif, encoder->animation->width, encoder->animation->height, 8, 0,
                             &colors) &&
           EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(gif, sizeof application - 1, application) &&
           EGifPutExtensionBlock(gif, sizeof loop_for_ever, loop_for_ever) &&
           EGifPutExtensionTrailer(gif);
}

/* Returns the box that holds them all, which is never empty. */
static Region find_changes(Encoder *encoder) {
    const Picture frame = encoder->frame;
    int left = frame.width - 1, top = frame.height - 1, right = 0, bottom = 0;
    for (int y = 0; y < frame.height; y++) {
        uint8_t *shown = encoder->shown + (size_t)y * frame.width;
        uint8_t *changes = encoder->changes + (size_t)y * frame.width;
        memset(changes, UNCHANGED, frame.width);
        for (int x = 0; x < frame.width; x++) {
            uint8_t index = nearest_color(encoder, *picture_at(&frame, x, y));
            if (index == shown[x])
                continue;
            changes[x] = shown[x] = index;
            left = MIN(left, x);
            right = MAX(right, x);
            top = MIN(top, y);
            bottom = y;
        }
    }
    return (Region){left, top, MAX(right - left, 0) + 1, .height = MAX(bottom - top, 0) + 1};
}

static bool put_frame(Encoder *encoder, GifFileType *gif, int hundredths) {
    Region box = find_changes(encoder);
    GraphicsControlBlock control = {DISPOSE_DO_NOT, false, hundredths, UNCHANGED};
    GifByteType extension[4];
    int size = (int)EGifGCBToExtension(&control, extension);
    bool ok = EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, size, extension) &&
              EGifPutImageDesc(gif, box.x, box.y, box.width, box.height, false, NULL);
    for (int y = box.y; ok && y < box.y + box.height; y++)
        ok = EGifPutLine(gif, encoder->changes + (size_t)y * encoder->frame.width + box.x,
                         box.width);
    return ok;
}

static bool encode(Encoder *encoder) {
    const Animation *animation = encoder->animation;
    int code;
    GifFileType *gif = EGifOpen(encoder, take_bytes, &code);
    if (!gif)
        return out_of_memory(encoder->pool->error);
    memset(encoder->shown, UNCHANGED, (size_t)animation->width * animation->height);
    bool ok = put_header(encoder, gif) || out_of_memory(encoder->pool->error);
    for (int i = 0, hundredths; ok && i < animation->frames; i++)
        ok = animation->paint(animation->user, i, &encoder->frame, &hundredths) &&
             (put_frame(encoder, gif, hundredths) || out_of_memory(encoder->pool->error));
    EGifCloseFile(gif, &code);
    return ok && !encoder->starved;
}

bool animation_encode_gif(Pool *pool, const Animation *animation, Bytes *gif) {
    Encoder *encoder = NEW(pool, Encoder, 1);
    if (!encoder)
        return false;
    encoder->pool = pool;
    encoder->animation = animation;
    encoder->shown = NEW(pool, uint8_t, (size_t)animation->width * animation->height);
    encoder->changes = NEW(pool, uint8_t, (size_t)animation->width * animation->height);
    bool ok = encoder->shown && encoder->changes &&
              picture_new(pool, animation->width, animation->height, &encoder->frame) &&
              choose_palette(encoder) && encode(encoder);
    *gif = (Bytes){encoder->bytes.items, encoder->bytes.count};
    return ok;
}
