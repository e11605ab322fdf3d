/* Finds the known word that a mistyped one is nearest to. It offers none if all are too far. */
#pragma once

/* Start from `{.word = typed}`, then offer each known word, in lower case. The first wins a
 * tie. */
typedef struct {
    const char *word;
    const char *best;
    int slips;
} Nearest;

void nearest_offer(Nearest *nearest, const char *known);
