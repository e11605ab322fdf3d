/* The game, one action at a time. The walker goes wherever the raster's fill does. */
#pragma once

#include "render/reached.h"
#include "web/engine/engine.h"

enum { CLEAR = 4 /* pixels that the walker keeps from walls and seams, where it can */ };

typedef struct {
    const Call *call;
    const Tracer *tracer;
    const Puzzle *puzzle;
    const Layers *layers;
    Fill *fill;

    Position state[MAX_RINGS];
    Inventory inventory;
    Spot walker;
    Cell cell; /* the walker's, in its layer, once it has left the start */
    bool has_won;

    bool open[MAX_GATES];
    Mask reached;
    Polyline line; /* of the last walk */
    const char *refusal;
} Game;

/* Makes an `Action`, or says in `refusal` why not. False after an error. */
bool game_act(Game *game, json_t *action);
/* Brings `open` and `reached` up to date. The functions below need them. */
bool game_look_round(Game *game);
/* The pixels of a spot that the walker can get to. */
bool game_reached_of(const Game *game, const Spot *spot, Cells *cells);
/* The floor that paying for a gate would add; none unless the walker can pay and is beside it. */
bool game_floor_behind(Game *game, size_t gate, Mask *added);
/* Where a key or a gate stands, from the maze's centre. */
Point game_badge_at(const Game *game, bool is_gate, size_t number);
