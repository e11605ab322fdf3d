/* A peer that draws and fills. It gets the unturned walls at a byte a pixel, and nothing of
 * ringproof's turning or filling. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { FLOOR = 0, WALL = 1, FILLED = 2 };

/* A ring's walls. */
typedef struct {
    int width, height;
    uint8_t *pixels;
    double center_x, center_y;
    double inner, outer; /* at any position, its walls lie between these radii */
    int positions;
    double *angles; /* by position: radians, clockwise */
} Disc;

/* The start or the goal. */
typedef struct {
    int ring; /* that it turns with; negative for none */
    int count;
    int *pixels; /* `count` indices into the board for each position */
} Marker;

/* A board, and the discs that turn on it. */
typedef struct {
    int width, height;
    uint8_t *board; /* all that does not turn */
    double center_x, center_y;
    int ring_count;
    Disc *rings; /* from the centre outwards */
    Marker start, goal;
} Stack;

/* States come in groups, which differ only in the innermost rings. */
typedef struct {
    int groups, group_size;
    uint16_t *states; /* `ring_count` positions each */
    bool *solved;     /* by state: the peer's answer */
} Work;

/* Each peer defines this. It returns the seconds that it spent on states: those are scaled up
 * from a sample, and its preparations are not. */
double peer_decide(const Stack *stack, const Work *work);

/* Both exit on failure. Their memory lasts as long as the process. */
Stack stack_load(const char *path);
void *zeroed(int64_t count, int size);

static inline const int *marker_pixels(const Marker *marker, const uint16_t *state) {
    return marker->pixels + (marker->ring < 0 ? 0 : state[marker->ring] * marker->count);
}

static inline bool marker_is_filled(const Marker *marker, const uint16_t *state,
                                    const uint8_t *picture) {
    const int *pixels = marker_pixels(marker, state);
    for (int i = 0; i < marker->count; i++)
        if (picture[pixels[i]] == FILLED)
            return true;
    return false;
}

#ifdef __cplusplus
}
#endif
