/* A puzzle's walls, unturned: all that the two engines share. No wall in them leaks when it is
 * turned, and the walker is a single pixel. */
#pragma once

#include "puzzles/art/annulus.h"

/* Masks reach this far past their walls, so that drawing a tile needs no bounds check. */
enum { LAYER_MARGIN = 32 };

/* A ring, or a part of the board between rings. The picture of a state is the union of the walls
 * of all layers, each turned about its centre. */
typedef struct {
    int ring;               /* its index, or BOARD */
    Mask walls;             /* thickened by half the clearance: the walker is a single pixel */
    Point center;           /* in `walls` */
    Annulus band;           /* up to the seams; the last layer's outer radius is infinite */
    Annulus reach;          /* spans the centres of its wall pixels; empty if it has none */
    bool shares_outer_wall; /* with the next layer, at a shared cut */
    bool is_shaped;         /* not round: its band only spans it */
} Layer;

/* The start, the goal or a key: pixels of one layer's mask, which turn with it. */
typedef struct {
    int layer;
    Cells cells;
    bool is_whole_border; /* one pixel stands for it, since nothing parts that floor */
} Spot;

/* A shut gate: walls in a mask like that of its host, whose own walls leave it open. */
typedef struct {
    Layer layer;
    int host;
} GateLayer;

/* Walls that sprites above them hide in part, and so are missing from their layer's mask. What is
 * left of them depends on the offset of each cover against the ring. */
typedef struct {
    int ring;                  /* that they turn with, or BOARD */
    LIST(int) covers;          /* rings */
    LIST(Layer) variants;      /* each distinct thing that may be left, thickened */
    LIST(uint32_t) variant_at; /* by offsets, with the first cover's as the lowest digit */
    Annulus reach;             /* of all variants */
} Underlay;

/* From the centre outwards. The last layer is board, and its mask, whose sides are multiples of
 * 16, holds the whole board inside a frame of wall, LAYER_MARGIN thick at the top and left and
 * no thinner elsewhere. */
typedef struct {
    LIST(Layer) list;
    Spot start, goal;
    LIST(Spot) keys;       /* as in the puzzle */
    LIST(GateLayer) gates; /* likewise */
    LIST(Underlay) underlays;
    int width, height; /* of the board */
} Layers;

/* An empty layer whose pixel grid lines up with that of a picture centred on `center`, with
 * room for walls up to `spare` beyond its band. */
bool layer_new(Pool *pool, int ring, Point center, Annulus band, double spare, Layer *layer);
/* The outermost layer, for a board of this size: empty but for its frame. */
bool layer_new_outermost(Pool *pool, int width, int height, Point center, double inner,
                         Layer *layer);
/* How far walls are thickened. */
double clearance_radius(double clearance);
/* Thickens the walls so far that the walker becomes a single pixel. */
bool layer_thicken(Pool *pool, Layer *layer, double clearance, int threads);
/* Closes corners and measures the reach, once all walls are in. */
void layer_finish(Layer *layer);

/* The layer whose band holds this radius; where bands overlap, the inner one. */
int layers_at(const Layers *layers, double radius);
/* The radii of a layer's walls and of all that lies on it: the start, the goal and keys. */
Annulus layers_span(const Layers *layers, int layer);

/* Doors are placed on round edges, between walls that never change. Fails with
 * RINGPROOF_WRONG_ENGINE for other layers, though their rooms may well be counted. */
bool layers_check_doors(Error *error, const Puzzle *puzzle, const Layers *layers);

/* In how many ways a ring can stand against `lower`, a ring or BOARD. They are evenly spaced, and
 * count clockwise from where both are at position 0. */
int ring_offsets(const Puzzle *puzzle, int lower, int ring);
/* Which variant shows in a state. Only the positions of the ring and its covers are read. */
uint32_t underlay_variant(const Puzzle *puzzle, const Underlay *underlay, const Position *state);

static inline const Layer *layers_last(const Layers *layers) {
    return &layers->list.items[layers->list.count - 1];
}

/* The middle of the maze, in the pixels of the board. */
static inline Point layers_center(const Layers *layers) {
    Point center = layers_last(layers)->center;
    return (Point){center.x - LAYER_MARGIN, center.y - LAYER_MARGIN};
}

static inline int layer_positions(const Puzzle *puzzle, const Layer *layer) {
    return layer->ring == BOARD ? 1 : puzzle->rings[layer->ring].positions;
}

static inline int layer_position(const Layer *layer, const Position *state) {
    return layer->ring == BOARD ? 0 : state[layer->ring];
}

/* Clockwise, as a fraction of a full turn. */
static inline double layer_turn(const Puzzle *puzzle, const Layer *layer, int position) {
    return layer->ring == BOARD ? 0 : ring_turn(&puzzle->rings[layer->ring], position);
}
