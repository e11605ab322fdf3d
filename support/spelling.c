#include "support/spelling.h"

#include "support/numbers.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>
#include <strings.h>

enum { LETTERS_COMPARED = 40 };

static bool is_letter(char typed, char known) {
    return tolower((unsigned char)typed) == known;
}

/* A slip adds, drops or changes a letter, or swaps two neighbours. Stopping early is no slip:
 * "--exh" is nearest to "--exhaustive", however short the other words are. */
static int slips_between(const char *typed, const char *known) {
    int typed_length = (int)strnlen(typed, LETTERS_COMPARED);
    int known_length = (int)strnlen(known, LETTERS_COMPARED);
    if (strncasecmp(typed, known, typed_length) == 0)
        return 0;
    int slips[LETTERS_COMPARED + 1][LETTERS_COMPARED + 1] = {{0}}; /* from the first i to first j */
    for (int i = 1; i <= LETTERS_COMPARED; i++)
        slips[i][0] = slips[0][i] = i;
    for (int i = 1; i <= typed_length; i++) {
        for (int j = 1; j <= known_length; j++) {
            int fewest = MIN(slips[i - 1][j], slips[i][j - 1]) + 1;
            fewest = MIN(fewest, slips[i - 1][j - 1] + !is_letter(typed[i - 1], known[j - 1]));
            if (i > 1 && j > 1 && is_letter(typed[i - 1], known[j - 2]) &&
                is_letter(typed[i - 2], known[j - 1]))
                fewest = MIN(fewest, slips[i - 2][j - 2] + 1);
            slips[i][j] = fewest;
        }
    }
    return slips[typed_length][known_length];
}

void nearest_offer(Nearest *nearest, const char *known) {
    int slips = slips_between(nearest->word, known);
    if (!nearest->best || slips < nearest->slips) {
        nearest->best = known;
        nearest->slips = slips;
    }
}
