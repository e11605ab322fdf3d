/* Narrow gaps that go right through a wall. This only finds them; whether they are closed is for
 * the caller. */
#pragma once

#include "puzzles/art/mask.h"

/* Those under `width` wide that fit in a square of side `longest`. `holes` gets no words if there
 * are none. */
bool holes_find(Pool *pool, const Mask *walls, double width, int longest, Mask *holes);
/* The floor pixels that alone join the floor on two sides of them. */
bool pinholes_find(Pool *pool, const Mask *walls, Mask *holes);
/* Whether closing them would shut any way, and not just fill notches. It spoils `walls`. */
bool holes_lead_anywhere(Mask *walls, const Mask *holes);
/* Takes out what lies between two close lines, which the pixel grid pinches here and there. */
bool holes_drop_grooves(Pool *pool, const Mask *walls, Mask *holes);
