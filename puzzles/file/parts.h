/* Readers for the larger parts of a puzzle file. Each refuses a mistake at its own line. */
#pragma once

#include "puzzles/file/fields.h"
#include "support/image/picture.h"

/* Leaves `*rule` alone if both keys are absent. */
bool rule_read(Pool *pool, const Field *wall, const Field *floor, const Rule **rule);
bool rule_default(Pool *pool, Source source, const Rule **rule);

/* Needs the puzzle's board and rule. `direction` is for rings without their own. */
bool rings_read(Pool *pool, const Field *field, int direction, Puzzle *puzzle);

bool pivot_read(Error *error, const Field *field, Ring *ring);
bool scale_read(Error *error, const Field *field, Ring *ring);
bool region_read(Error *error, const Field *field, Region *region);

bool map_read(Pool *pool, const Field *field, Map *map);
/* Refuses a key that only pictures have a use for, if it is there. */
bool map_excludes(Error *error, const Field *field);

/* These need the puzzle's rings. */
bool keys_read(Pool *pool, const Field *items, const Field *gates, const Field *legend,
               Puzzle *puzzle);
/* The keys of the top level that say how the game is played. */
enum { PLAY_INITIAL, PLAY_MOVES, PLAY_WALKER, PLAY_PAR, PLAY_REVERSIBLE, PLAY_TRAPS, PLAY_KEYS };
bool controls_read(Pool *pool, const Field fields[PLAY_KEYS], Puzzle *puzzle);
bool patterns_read(Pool *pool, const Field *field, const Puzzle *puzzle, Patterns *patterns);

/* A position, a range of them or `any`; in degrees if the ring is free. */
bool span_read(Error *error, const Field *entry, const Ring *ring, Span *span);

/* For a key with which the puzzle is checked as a game. */
static inline void note_play_key(Puzzle *puzzle, Source source) {
    if (!puzzle_is_played(puzzle) || source.line < puzzle->controls.play_source.line)
        puzzle->controls.play_source = source;
}
