/* Where the walls of two layers can touch, and which of their pieces do.
 *
 * The pixels there are kept in blocks of 8 x 8, one word each, in clockwise order. A piece of wall
 * then fills a few stretches of consecutive words, and two pieces touch if a word of each has a bit
 * in common. */
#pragma once

#include "rasterizer/loops/pieces.h"

typedef struct {
    uint32_t node;     /* of a piece, among those of its layer */
    uint32_t from, to; /* blocks */
    uint32_t first_word;
} Stretch;

/* What one layer has in an overlap, at one position. */
typedef struct Rim {
    uint32_t count, word_count;
    Stretch *stretches; /* in the order of `from` */
    uint64_t *words;
    const struct Rim *ahead; /* a few positions on, which is likely to be wanted soon */
} Rim;

typedef struct {
    int y;
    Run run;
} RowRun;

typedef struct {
    int layers[2]; /* the second one's walls are grown by a pixel, so that to touch is to overlap */
    LIST(RowRun) pixels;
    uint32_t block_count;
    uint32_t *blocks; /* by block of the canvas: its number here */
    Rim *rims[2];     /* by position */
} Overlap;

/* Empty if the two layers' walls never touch. */
Annulus overlap_annulus(const Canvas *canvas, int first, int second);
/* Its rims are still to be traced. */
bool overlap_init(Pool *pool, const Canvas *canvas, int first, int second, Overlap *overlap);

/* Part of a piece within one block. */
typedef struct {
    uint64_t bits;
    uint32_t node, stretch;
    uint32_t next; /* in the same block, + 1 */
} Scrap;

/* Start from `{.pieces = pieces}`; it can be used again and again. */
typedef struct {
    const Pieces *pieces;
    LIST(uint32_t) numbers; /* by member of `pieces`: its number + 1, or 0 if it is in no overlap */
    uint32_t numbered;

    LIST(uint32_t) firsts; /* by block: a scrap + 1 */
    LIST(Scrap) scraps;
    LIST(uint32_t) latest; /* by node: a stretch + 1 */
    LIST(Stretch) stretches;
    LIST(uint64_t) words;
} Tracer;

/* Numbers the pieces afresh, once they are those of another layer or position. */
bool tracer_begin(Tracer *tracer);
/* Fills in all but `ahead`. The rim's memory is the tracer's, and lasts until the next call. */
bool tracer_trace(Tracer *tracer, const Overlap *overlap, int side, Rim *rim);

/* Two nodes whose pieces touch. */
typedef struct {
    uint32_t a, b;
} Touch;

/* Joins the pieces that touch, and returns false once they close an odd loop. `bases` are added to
 * the two rims' nodes. Unless `*kept` is NULL it moves past a copy of each touch that mattered, of
 * which there are no more than pieces. */
bool rims_join(const Rim *a, const Rim *b, const uint32_t *bases, uint32_t *parents, Touch **kept);
