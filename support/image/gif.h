/* One frame of a GIF, as viewers show it: laid over what the frames before it leave behind. */
#pragma once

#include "support/platform/file.h"

/* The canvas, as the header gives it. False if there is no whole header. */
bool gif_size(Bytes bytes, int *width, int *height);

typedef enum { GIF_READ, GIF_DAMAGED, GIF_TOO_LONG, GIF_NO_MEMORY } GifOutcome;

/* Draws frame `wanted`, from 1, or the last if there are fewer, on a transparent canvas of the
 * header's size. Later frames are counted, not decoded; one that is cut off counts too. */
GifOutcome gif_read(Pool *pool, Bytes bytes, int wanted, uint8_t *rgba, int *frames);
