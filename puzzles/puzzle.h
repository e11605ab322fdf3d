/* A puzzle as its file describes it, whether or not its pictures have been read. The loader
 * guarantees that every number is within the limits below, that rings run from the centre outwards,
 * and that all rings have maps or none has. Only puzzles/ reads `has_maps`. */
#pragma once

#include "puzzles/logic/requirement.h"
#include "support/image/picture.h"
#include "support/notes.h"
#include "support/numbers.h"

enum {
    BOARD = RINGPROOF_BOARD,
    MAX_RINGS = 256,
    MAX_POSITIONS = 3600,
    MAX_MAP_COLUMNS = 14400,
    MAX_MAP_ROWS = 1024,
    MAX_CLEARANCE = 2048,
    MAX_THINNEST_WALL = 128,
    MAX_FRAMES = 10000,
    MAX_MOVES = 1024,
    MAX_KEYS = 1024,
    MAX_GATES = 256,
    MAX_SPENDING_GATES = 16,
    MAX_PAR = 100000000,
    MAX_GATE_RADIUS = 4096,
    MAX_POWER = 1000000 /* of one item, and of a challenge */
};

/* Angles between maps that differ by less than this fraction of a turn are the same angle. */
#define ANGLE_TOLERANCE 1e-12

typedef uint16_t Position;

/* States give a free ring's angle in hundredths of a degree. Its verdict covers all between. */
enum { FREE_POSITIONS = RINGPROOF_FREE_POSITIONS, POSITIONS_A_DEGREE = FREE_POSITIONS / 360 };

/* `length` positions from `first` on, wrapping round. */
typedef struct {
    Position first, length;
} Span;

typedef struct {
    uint8_t rgb[3];
    uint8_t tolerance;
} Color;

/* Sorts pixels into wall and floor. Only opaque pixels match. */
typedef struct {
    bool matches_floor; /* `floor:`, not `wall:` */
    LIST(Color) colors; /* none: every opaque pixel matches */
    bool is_default;    /* the file gives no rule */
    Source source;
} Rule;

typedef struct {
    const char *path; /* as it can be opened; NULL if the key is absent */
    Source source;
    double pixels_per_unit; /* at which an SVG is drawn; 0 for other pictures */
    uint64_t stamp;         /* of the file, when the puzzle was read; or 0 */
} Art;

#define MAP_CELLS "#.abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* A ring unrolled. Row 0 is its outer edge; columns run clockwise from 12 o'clock. */
typedef struct {
    int rows, columns; /* 0 if the ring has no map */
    char *cells;       /* row by row: '#', '.', or a key's or gate's letter */
    Source source;
} Map;

typedef struct {
    const char *label; /* for messages: `ring 2`, or `ring 2 (moss)`; rings count from 1 */
    const char *name;  /* NULL if it has none */
    int positions;     /* FREE_POSITIONS if it is free */
    int direction;     /* 1 for clockwise, -1 for counterclockwise */
    double angle;      /* degrees already turned, in `direction`, at position 0 */
    Span travel;       /* between the stops; see ring_travel */
    Source travel_source;
    bool is_free, has_stops, has_radii;

    double inner, outer; /* 0 <= inner < outer */
    Art sprite, mask;
    Region region;
    double scale; /* board pixels to one of the sprite's */
    Point pivot;  /* from the region's top left: in the sprite's pixels, or fractions of its size */
    bool has_pivot, pivot_is_fraction, has_z;
    int z; /* drawing order: the floor of a higher sprite hides the walls of a lower one */
    const Rule *rule; /* the puzzle's, unless the ring has its own */
    Map map;
    Source source;
} Ring;

typedef enum { PLACE_OUTSIDE, PLACE_CENTER, PLACE_POINT } PlaceKind;

typedef struct {
    PlaceKind kind;
    Point point;
    Source source;
} Place;

/* An entry of `solutions` or `allowed`: a span for each ring. */
typedef struct {
    Span *spans;
    Source source;
} Pattern;

typedef LIST(Pattern) Patterns;

/* In a map, `at` is a cell, with x the column and y the row; in pictures, a point as drawn. */
typedef struct {
    uint32_t name;
    int power;
    int ring; /* in a map; else -1 */
    char letter;
    Point at;
    Source source;
} Key;

/* In a map, all the cells of one ring that hold the letter; `at` is the first. */
typedef struct {
    const char *label; /* for messages */
    Requirement needs;
    bool spends;   /* the player may open it for good, which uses up `needs`; that has one clause */
    uint32_t bit;  /* of a gate that spends, among those that do */
    int challenge; /* the power that the player should have by then; it bars no one */
    int ring;      /* in a map; else -1 */
    char letter;
    Point at;
    double radius; /* in pictures */
    Source source;
} Gate;

/* If the file says nothing of how it is played, all of this is zero. */
typedef struct {
    bool has_initial, has_moves; /* whether the file states them */
    Position initial[MAX_RINGS];
    bool rides, is_one_way, has_stops, allows_traps, has_par;
    int par;
    int move_count;                    /* without `moves`, one for each ring */
    int *steps;                        /* by move, then ring, as written */
    Position *basis;                   /* see puzzles/states/coset.h */
    const struct Distances *distances; /* only with stops, where they say which states exist */
    Source initial_source, moves_source, par_source;
    Source play_source; /* of the first key that has the game searched move by move */
} Controls;

typedef enum { CUTS_JUDGED, CUTS_SHARED, CUTS_SPLIT } Cuts;

/* An entry of `accept`: the id of a doubt for which the best reading is right. */
typedef struct {
    const char *id;
    Source source;
} Acceptance;

/* The source of an absent key is the start of the file, line 1. */
typedef struct {
    const char *file, *name;
    Source source;

    /* Lengths and points are held in board pixels. The file and the reports give them in units,
     * which differ from pixels only where the art is SVG. */
    double pixels_per_unit;
    Art board, mask;
    /* Pixels that stand in for the files that they are named for. The last of a name counts. */
    LIST(ringproof_picture) supplied;
    int frame; /* of animated GIFs, from 1; 0 if the file does not say */
    bool has_center;
    Point center;
    Source center_source;
    const Rule *rule;
    Cuts cuts;
    bool has_thinnest_wall;
    double thinnest_wall; /* thinner lines are decoration */
    LIST(Acceptance) accepted;
    double clearance;
    Place start, goal;

    Ring *rings; /* from the centre outwards */
    int ring_count;
    bool has_maps; /* on every ring, or else on none */
    bool has_free_ring;

    Names names; /* of items */
    LIST(Key) keys;
    LIST(Gate) gates;
    int spending_gates;

    Patterns solutions, allowed;
    Source solutions_source;
    bool accepts_any; /* `solutions: any`, which allows every state */
    bool whole_symmetry, intends_routes;
    bool fails_in_doubt; /* format 2 */
    Controls controls;

    Notes warnings;
} Puzzle;

/* From the outside to the centre, with rings that are still to get their maps; without `rings` if
 * memory runs out. */
Puzzle puzzle_of_maps(Pool *pool, int ring_count);
/* Makes a move `times` times, backwards if that is negative. False if a stop is in the way, and the
 * state is then of no use. */
bool puzzle_move(const Puzzle *puzzle, int move, int times, Position *state);

/* A copy whose rings, maps and supplied pictures can be changed. It shares all else, and so must
 * not outlive the original. It has no warnings. */
bool puzzle_copy(Pool *pool, const Puzzle *puzzle, Puzzle *copy);

/* A copy that is only good for its states, whose ring i is ring `order[i]`. Its controls are still
 * to be prepared: see puzzles/states/reachable.h. */
bool puzzle_reorder(Pool *pool, const Puzzle *puzzle, const int *order, Puzzle *copy);

/* Whether walls are cells at exact angles. If not they were measured in pixels, and the puzzle has
 * sheets and layers. */
static inline bool puzzle_is_exact(const Puzzle *puzzle) {
    return puzzle->has_maps;
}

/* Each picture that the file may name, from 0: the board's image and mask, then each ring's. */
static inline int art_count(const Puzzle *puzzle) {
    return 2 * (puzzle->ring_count + 1);
}

static inline const Art *art_at(const Puzzle *puzzle, int number) {
    if (number < 2)
        return number == 0 ? &puzzle->board : &puzzle->mask;
    const Ring *ring = &puzzle->rings[number / 2 - 1];
    return number % 2 == 0 ? &ring->sprite : &ring->mask;
}

/* The image that a ring, or the BOARD, is drawn in; or else its mask. */
static inline Art ring_art(const Puzzle *puzzle, int ring, bool mask) {
    bool has_sprite = ring != BOARD && puzzle->rings[ring].sprite.path;
    return *art_at(puzzle, (has_sprite ? 2 * (ring + 1) : 0) + mask);
}

static inline const Rule *ring_rule(const Puzzle *puzzle, int ring) {
    return ring == BOARD ? puzzle->rule : puzzle->rings[ring].rule;
}

/* For messages. `ring` may be BOARD. */
static inline const char *ring_label(const Ring *rings, int ring) {
    return ring == BOARD ? "the board" : rings[ring].label;
}

/* Pixels to one of the picture's own units. */
static inline double art_scale(Art art) {
    return art.pixels_per_unit > 0 ? art.pixels_per_unit : 1;
}

static inline double in_units(const Puzzle *puzzle, double pixels) {
    return pixels / puzzle->pixels_per_unit;
}

/* How far the ring is turned clockwise from how it is drawn, as a fraction of a full turn. */
static inline double ring_turn(const Ring *ring, int position) {
    return ring->direction * (ring->angle / 360 + (double)position / ring->positions);
}

/* The positions that it can stand in, in the order of turning. */
static inline Span ring_travel(const Ring *ring) {
    return ring->has_stops ? ring->travel : (Span){0, (Position)ring->positions};
}

/* How many steps a position lies past the first of the travel. */
static inline int ring_steps_in(const Ring *ring, int position) {
    return (int)wrap(position - ring_travel(ring).first, ring->positions);
}

/* Turns a position by `steps`. False, and no change, if a stop is in the way. */
static inline bool ring_step(const Ring *ring, int64_t steps, Position *position) {
    int64_t to = ring_steps_in(ring, *position) + steps;
    if (ring->has_stops && (to < 0 || to >= ring->travel.length))
        return false;
    *position = (Position)wrap(*position + steps, ring->positions);
    return true;
}

/* Whether it is checked as a game: for a win, its moves and its traps. */
static inline bool puzzle_is_played(const Puzzle *puzzle) {
    return puzzle->controls.play_source.line != 0;
}

static inline const int *move_steps(const Puzzle *puzzle, int move) {
    return puzzle->controls.steps + (size_t)move * puzzle->ring_count;
}

static inline char map_cell(const Map *map, int row, int column) {
    return map->cells[row * map->columns + column];
}

static inline bool map_is_wall(const Map *map, int row, int column) {
    return map_cell(map, row, column) == '#';
}

static inline bool cell_is_key(char cell) {
    return cell >= 'a' && cell <= 'z';
}

static inline bool cell_is_gate(char cell) {
    return cell >= 'A' && cell <= 'Z';
}

/* The number of the gate that a cell of this ring belongs to, or -1. */
static inline int map_gate(const Puzzle *puzzle, int ring, char cell) {
    for (size_t i = 0; cell_is_gate(cell) && i < puzzle->gates.count; i++)
        if (puzzle->gates.items[i].ring == ring && puzzle->gates.items[i].letter == cell)
            return (int)i;
    return -1;
}
