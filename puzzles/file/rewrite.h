/* Changes to the text of a puzzle that has loaded. Comments, layout and all other keys stay as they
 * are. Each does nothing to a puzzle that lacks what it changes. */
#pragma once

#include "puzzles/file/edit.h"
#include "puzzles/puzzle.h"

/* Where the file names the picture with this number (see art_at); NULL if it does not. */
Editable *document_art(const Document *document, int number);
/* `cells` has as many as the ring's map. */
bool document_set_map(const Document *document, int ring, const char *cells);
bool document_set_maps(const Document *document, const Puzzle *changed);
/* Puts key `origins[i]` where key i lies. */
bool document_move_keys(const Document *document, const Puzzle *puzzle, const uint32_t *origins);
