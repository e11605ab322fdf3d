/* A flood fill that can be carried on as rings are set, and taken back again. One for each thread.
 *
 * It goes in stages. Unset rings count as wall; a stage notes the tiles where one stopped it, and
 * the next stage, with one more ring set, starts from those. */
#pragma once

#include "rasterizer/fill/canvas.h"

typedef struct {
    uint32_t entry;       /* its latest entry in the journal, + 1 */
    uint16_t start, goal; /* its place among the tiles of each spot, + 1 */
} TileNotes;

enum { START, GOAL };

typedef struct {
    uint32_t count;
    uint32_t *tiles;
    Tile *pixels;
} SpotTiles;

/* A tile as it was before a stage came to it. */
typedef struct {
    uint32_t tile;
    uint32_t earlier_entry;
} Entry;

typedef struct {
    uint32_t entries, waiting; /* how many there are once the stage is done */
} Stage;

typedef struct Fill {
    const Canvas *canvas;
    View *views;     /* by layer */
    bool to_the_end; /* do not stop at the goal */

    Tile *filled; /* by tile */
    TileNotes *notes;
    SpotTiles spots[2]; /* by START and GOAL */

    /* A tile is on the stack only while it is marked as queued, so the stack holds at most all
     * tiles; and it gets one journal entry a stage, so that holds at most tiles x stages. */
    uint32_t *stack;
    bool *queued; /* by tile */
    Entry *journal;
    Tile *earlier;     /* by entry: what was filled */
    bool *blocked;     /* by entry: an unset ring stopped the fill here */
    uint32_t *waiting; /* the blocked tiles, stage after stage */
    Stage *stages;     /* stages[0] is the empty fill */
    int stage_count;

    /* Empties the stack; true if it comes to the goal. */
    bool (*spread)(struct Fill *fill, uint32_t stack_size);
} Fill;

/* Rings that turn begin unset. */
Fill *fill_new(Pool *pool, const Canvas *canvas, int most_stages);
/* The fill must not have been carried on since that layer was last unset. */
void fill_set_layer(Fill *fill, int layer, int position);

typedef enum { FILL_STUCK, FILL_WAITING, FILL_AT_GOAL } FillState;

/* Adds a stage. The first needs the start's layer to be set; none may follow FILL_AT_GOAL. */
FillState fill_carry_on(Fill *fill);
/* Takes back all but the first `stages`. */
void fill_rewind(Fill *fill, int stages);

bool fill_has(const Fill *fill, Cell cell);

/* The fill's inner loop. */
bool fill_spread_portable(Fill *fill, uint32_t stack_size);
