#include "support/spelling.h"

#include "support/numbers.h"

#include <string.h>

enum { LETTERS_COMPARED = 40 };

/* The fewest letters to add, drop or change. Stopping early is no slip: "--exh" is nearest to
 * "--exhaustive", however short the other words are. */
static int slips_between(const char *typed, const char *known) {
    int length = (int)strnlen(known, LETTERS_COMPARED);
    int row[LETTERS_COMPARED + 1]; /* from what is typed so far to each start of `known` */
    for (int j = 0; j <= LETTERS_COMPARED; j++)
        row[j] = j;
    for (int i = 0; typed[i] && i < LETTERS_COMPARED; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int changed = diagonal + (typed[i] != known[j - 1]);
            diagonal = row[j];
            row[j] = MIN(changed, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return strncmp(typed, known, strlen(typed)) == 0 ? 0 : row[length];
}

void nearest_offer(Nearest *nearest, const char *known) {
    int slips = slips_between(nearest->word, known);
    if (!nearest->best || slips < nearest->slips) {
        nearest->best = known;
        nearest->slips = slips;
    }
}
