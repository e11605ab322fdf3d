/* Animated GIFs that loop, through giflib. Frames are painted one at a time, so only the compressed
 * file grows with their number. */
#pragma once

#include "support/image/picture.h"

/* Paints frame `index` over the whole of `frame`, and says how long it stays. */
typedef bool FramePainter(void *user, int index, Picture *frame, int *hundredths);

typedef struct {
    int width, height, frames;
    FramePainter *paint; /* the first and the last frame choose the colours, and are asked twice */
    void *user;
    int colorful; /* one more frame that does so, or 0 */
} Animation;

bool animation_encode_gif(Pool *pool, const Animation *animation, Bytes *gif);
