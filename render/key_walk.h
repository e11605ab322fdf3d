/* A walk over the pixels of one state, on which gates open as keys are picked up, and shut as they
 * are spent. It only crosses floor that the raster reaches with the keys in hand. */
#pragma once

#include "puzzles/inventory.h"
#include "puzzles/routes.h"
#include "render/reached.h"

/* The line of a solved state, in the picture's pixels. It fetches the keys and pays for the gates
 * of `plan` in order. Then, for as long as the goal is barred, it fetches the nearest key that a
 * shut gate names, or else pays for a gate of the raster's win. Empty if that leads nowhere. */
bool key_walk_line(Pool *pool, const Scene *scene, const Position *state, const FilledArea *filled,
                   const Mask *shunned, Waypoints plan, Polyline *line);

typedef struct {
    uint32_t steps; /* of the flood, from which on it holds */
    Inventory inventory;
} FloodStage;

/* The floor in the order that it floods: all that can be reached, then on through the gates that
 * its keys open, and so on. Gates are paid for as on the line; in a state that is not solved, for
 * as long as any can be. */
typedef struct {
    Flood flood;
    LIST(FloodStage) stages;
} FloodOrder;

bool key_walk_order(Pool *pool, const Scene *scene, const Position *state, const FilledArea *filled,
                    Waypoints plan, FloodOrder *order);
/* By gate: those that stand open after so many steps of the flood. */
void flood_order_gates(const Puzzle *puzzle, const FloodOrder *order, double steps, bool *opened);

/* Where gates spend: cuts `filled` down to what that order reaches, and to the gates that it leaves
 * open or that the plan passes. */
void key_walk_spend(const Puzzle *puzzle, const FloodOrder *order, Waypoints plan,
                    FilledArea *filled);
