/* Colours to mix and shade. */
#pragma once

#include "support/numbers.h"

/* From 0 to 255; what strays outside is clipped when the canvas is saved. */
typedef struct {
    double r, g, b;
} Paint;

static inline Paint rgb(uint32_t hex) {
    return (Paint){hex >> 16 & 0xff, hex >> 8 & 0xff, hex & 0xff};
}

static inline double between(double from, double to, double amount) {
    return from + (to - from) * amount;
}

/* Eases from 0, where `value` is `from`, to 1, where it is `to`. */
static inline double ramp(double from, double to, double value) {
    double t = CLAMP((value - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

/* How much of a pixel a shape covers, if the pixel's centre lies `depth` inside it. */
static inline double coverage(double depth) {
    return CLAMP(depth + 0.5, 0, 1);
}

static inline Paint mix(Paint under, Paint over, double amount) {
    amount = CLAMP(amount, 0, 1);
    return (Paint){between(under.r, over.r, amount), between(under.g, over.g, amount),
                   between(under.b, over.b, amount)};
}

static inline Paint brightened(Paint paint, double factor) {
    return (Paint){paint.r * factor, paint.g * factor, paint.b * factor};
}

/* A material. Its shadows and highlights differ in hue too, as a painter's do. */
typedef struct {
    uint32_t dark, middle, bright;
} Tones;

/* `light` runs from -1 to 1. */
static inline Paint tone(Tones tones, double light) {
    return light < 0 ? mix(rgb(tones.middle), rgb(tones.dark), -light)
                     : mix(rgb(tones.middle), rgb(tones.bright), light);
}
