/* A flood fill that can be carried on as rings are set, and taken back again. One for each thread.
 *
 * Within a tile it floods by shifts, and it queues each tile whose edge gained a pixel, itself
 * included. So when the queue is empty no filled pixel has unfilled floor beside it, which is what
 * a fill of single pixels ends with.
 *
 * It goes in stages. An unset ring counts as wall wherever it could touch, so setting it only takes
 * walls away, and what was filled stays right. A stage notes the tiles where such a ring stopped
 * it, and the next, with one more ring set, starts from those. If there are none, no setting of the
 * other rings changes the verdict. The journal holds each tile as it was before a stage first came
 * to it, so replaying it backwards restores an earlier stage exactly. */
#pragma once

#include "rasterizer/fill/canvas.h"

/* The approach is floor that is known to lead to the goal, so that a fill can stop there. */
enum { START, GOAL, APPROACH, SPOT_KINDS };

typedef struct {
    uint32_t entry; /* its latest entry in the journal, + 1 */
    uint32_t queued;
    uint16_t places[SPOT_KINDS]; /* among the tiles of each spot, + 1 */
    uint16_t gates;              /* how many shut ones have it in their squares */
} TileNotes;

typedef struct {
    uint32_t count;
    uint32_t *tiles;
    Tile *pixels;
} SpotTiles;

/* A tile as it was before a stage came to it. */
typedef struct {
    uint32_t tile;
    uint32_t earlier_entry;
    uint32_t blocked; /* an unset ring stopped the stage here */
} Entry;

typedef struct {
    uint32_t entries, waiting; /* how many there are once the stage is done */
} Stage;

/* Where a key was last drawn. */
typedef struct {
    int position; /* of its layer, + 1 */
    Cell cell;
} KeyPlace;

typedef struct Fill {
    const Canvas *canvas;
    View *views; /* by tiled layer */
    int unset_views;
    bool to_the_end; /* do not stop at the goal */
    bool as_stack;   /* take the worklist last in, first out */

    bool opens_gates; /* not if it runs backwards */
    int *opened_in;   /* by gate: the stage, or 0 */
    uint32_t *held;   /* by name */
    KeyPlace *key_places;

    Tile *filled; /* by tile */
    TileNotes *notes;
    const Spot *ends[2]; /* by START and GOAL */
    SpotTiles spots[SPOT_KINDS];

    /* A tile is on the worklist only while it is marked as queued, so a ring of more slots than
     * there are tiles cannot overflow. It gets one journal entry a stage, so tiles x stages are
     * enough. Both have a slot to spare, for a write that is made before it is known to count. */
    uint32_t *worklist;
    uint32_t last_slot; /* a power of two, less one */
    Entry *journal;
    Tile *earlier;     /* by entry: what was filled; not kept for the first stage */
    uint32_t *waiting; /* the blocked tiles, stage after stage */
    Stage *stages;     /* stages[0] is the empty fill */
    int stage_count;
} Fill;

/* Rings that turn begin unset. A fill that runs `backwards` has start and goal swapped. One
 * of a single stage takes its worklist as a stack, and others as a queue. */
Fill *fill_new(Pool *pool, const Canvas *canvas, int most_stages, bool backwards);
/* The fill must not have been carried on since that layer was last unset. */
void fill_set_layer(Fill *fill, int layer, int position);
/* Sets every ring of an empty fill. */
void fill_set_state(Fill *fill, const Position *state);

typedef enum { FILL_STUCK, FILL_WAITING, FILL_AT_GOAL } FillState;

/* Adds a stage. The first needs the start's layer to be set; none may follow FILL_AT_GOAL. */
FillState fill_carry_on(Fill *fill);
/* Spreads two empty fills, of which one runs backwards, until they meet or one is stuck. All rings
 * must be set, and there must be no gates. They are then of use only for rewinding. */
bool fills_meet(Fill *a, Fill *b);
/* Takes back all but the first `stages`. */
void fill_rewind(Fill *fill, int stages);

/* What is filled of the tiles where the last stage is waiting. */
bool fill_copy_front(Pool *pool, const Fill *fill, SpotTiles *front);
/* Replaces the approach, whose memory must last. */
void fill_set_approach(Fill *fill, SpotTiles approach);

/* Fills a state afresh, to the end, from any spot and with just these gates open. True if it gets
 * to the goal. The fill is then of use only for more of the same. */
bool fill_from(Fill *fill, const Position *state, const Spot *from, const bool *open);

bool fill_has(const Fill *fill, Cell cell);
/* Whether any of its cells is filled. Its layer must be set. */
bool fill_has_spot(const Fill *fill, const Spot *spot);

/* Between fill.c and gates.c. */

void fill_turn_gates(Fill *fill, int layer);
/* Opens what the keys in the filled area allow, and returns how many tiles that queued. */
uint32_t fill_open_gates(Fill *fill);
/* Shuts those that were opened in stages that have been taken back. */
void fill_shut_gates(Fill *fill);
