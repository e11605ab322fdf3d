/* The one writer of puzzle files: `init`, `generate` and edits all go through it. Whatever bytes a
 * name or a path holds, it reads back as one scalar. Lengths are written as they are given. */
#pragma once

#include "puzzles/puzzle.h"
#include "support/text.h"

typedef enum { QUOTE_ALWAYS, QUOTE_IF_NEEDED } Quoting;

/* On one line. YAML cannot hold bytes that are not UTF-8: they become U+FFFD. */
void write_scalar(Text *out, Chars chars, Quoting quoting);
/* `key: path` after `lead`; nothing if there is no path. */
void write_path(Text *out, const char *lead, const char *key, const char *path, Quoting quoting);
void write_point(Text *out, Point point);
void write_place(Text *out, Place place);

/* An entry of `rings`, without its last line break. It has a rule if the ring's is not NULL. */
void write_ring(Text *out, const Ring *ring, Quoting quoting);
/* These are whole lines: entries of `items` and `gates`, or of `legend` if they have a letter.
 * `remark` may be NULL. */
void write_key(Text *out, const Names *names, const Key *key);
void write_gate(Text *out, const Names *names, const Gate *gate, const char *remark);
/* `solutions` with one entry, or else `walker: rides`; then `initial`, and `par` unless that is 0.
 */
void write_play(Text *out, const Position *solution, const Position *initial, const Puzzle *puzzle);

typedef struct {
    char text[64];
} RuleWords;

/* A guessed rule as a line of a puzzle file. */
RuleWords rule_words(const Rule *rule);
