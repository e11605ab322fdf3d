/* Tiny puzzles of maps, as text. */
#pragma once

#define RING(positions, map) "- {positions: " #positions ", map: \"" map "\"}\n"
/* A ring of 8 positions inside a gate. An opening in column c solves the state [8 - c, 0]. */
#define DOORS(map) "rings:\n" RING(8, map) RING(1, ".#######")
