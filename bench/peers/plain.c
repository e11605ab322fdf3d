/* The plain method: draw each state pixel by pixel, and fill it pixel by pixel. */
#include "bench/peers/peer.h"

#include <math.h>
#include <omp.h>
#include <stdlib.h>
#include <string.h>

static void draw_run(const Stack *stack, const Disc *disc, double cosine, double sine, int y,
                     double from, double to, uint8_t *picture) {
    double dy = y + 0.5 - stack->center_y;
    double x0 = disc->center_x + dy * sine;
    double y0 = disc->center_y + dy * cosine;
    const uint8_t *walls = disc->pixels;
    int width = disc->width;
    uint8_t *row = picture + y * stack->width;
    int first = (int)fmax(0, stack->center_x + from);
    int end = (int)fmin(stack->width, stack->center_x + to + 1);
    double dx = first + 0.5 - stack->center_x;
    /* A disc has a margin round its walls, so these reads stay inside it. */
    for (int x = first; x < end; x++, dx++)
        row[x] |= walls[(int)(y0 - dx * sine) * width + (int)(x0 + dx * cosine)];
}

/* Visits only the ring's own band. */
static void draw_ring(const Stack *stack, const Disc *disc, int position, uint8_t *picture) {
    double cosine = cos(disc->angles[position]);
    double sine = sin(disc->angles[position]);
    for (int y = 0; y < stack->height; y++) {
        double dy = fabs(y + 0.5 - stack->center_y);
        if (dy >= disc->outer)
            continue;
        double outer = sqrt(disc->outer * disc->outer - dy * dy);
        double inner = dy < disc->inner ? sqrt(disc->inner * disc->inner - dy * dy) : 0;
        draw_run(stack, disc, cosine, sine, y, -outer, -inner, picture);
        draw_run(stack, disc, cosine, sine, y, inner, outer, picture);
    }
}

static int *visit(uint8_t *picture, int pixel, int *top) {
    if (picture[pixel] == FLOOR) {
        picture[pixel] = FILLED;
        *top++ = pixel;
    }
    return top;
}

/* A pixel is pushed only as it is filled, so `pending` needs room for each once. */
static void fill(int width, int height, int seed, uint8_t *picture, int *pending) {
    for (int *top = visit(picture, seed, pending); top > pending;) {
        int pixel = *--top;
        int x = pixel % width;
        if (pixel >= width)
            top = visit(picture, pixel - width, top);
        if (pixel < (height - 1) * width)
            top = visit(picture, pixel + width, top);
        if (x > 0)
            top = visit(picture, pixel - 1, top);
        if (x + 1 < width)
            top = visit(picture, pixel + 1, top);
    }
}

static bool is_solved(const Stack *stack, const uint16_t *state, uint8_t *picture, int *pending) {
    memcpy(picture, stack->board, (size_t)stack->width * stack->height);
    for (int ring = 0; ring < stack->ring_count; ring++)
        draw_ring(stack, &stack->rings[ring], state[ring], picture);
    const int *seeds = marker_pixels(&stack->start, state);
    for (int i = 0; i < stack->start.count; i++)
        fill(stack->width, stack->height, seeds[i], picture, pending);
    return marker_is_filled(&stack->goal, state, picture);
}

double peer_decide(const Stack *stack, const Work *work) {
    double began = omp_get_wtime();
#pragma omp parallel
    {
        uint8_t *picture = zeroed((int64_t)stack->width * stack->height, sizeof *picture);
        int *pending = zeroed((int64_t)stack->width * stack->height, sizeof *pending);
#pragma omp for schedule(dynamic)
        for (int i = 0; i < work->groups * work->group_size; i++)
            work->solved[i] =
                is_solved(stack, work->states + i * stack->ring_count, picture, pending);
        free(picture);
        free(pending);
    }
    return omp_get_wtime() - began;
}
