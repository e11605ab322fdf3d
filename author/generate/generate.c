/* ringproof_generate. */
#include "author/generate/art.h"
#include "author/generate/planned.h"
#include "author/generate/proof.h"

#include <stdlib.h>
#include <string.h>

static const uint16_t DEFAULT_POSITIONS[] = {8, 16, 32, 64};
enum { DEFAULT_DIFFICULTY = 3 };

/* The layout was measured as it grew. This checks the text, as any other puzzle file is checked. */
static bool prove(const char *text, int level, double *difficulty, Error *error) {
    ringproof_puzzle *puzzle =
        ringproof_open_memory("generated", text, strlen(text), NULL, 0, error);
    return proof_of(puzzle, level, 0.5, difficulty, error);
}

char *ringproof_generate(const ringproof_generate_options *options, double *difficulty,
                         ringproof_error *error) {
    ringproof_generate_options wishes = *options;
    if (wishes.ring_count == 0) {
        wishes.positions = DEFAULT_POSITIONS;
        wishes.ring_count = LENGTH(DEFAULT_POSITIONS);
    }
    if (wishes.difficulty == 0)
        wishes.difficulty = DEFAULT_DIFFICULTY;

    Pool pool = {.error = error};
    SCOPED Pool planning = {.error = error};
    Layout layout;
    LayoutRequest request = {.ring_count = (int)MIN(wishes.ring_count, MAX_RINGS),
                             .positions = wishes.positions,
                             .level = wishes.difficulty,
                             .seed = wishes.seed};
    char *text = NULL;
    if (planned_request(&planning, &wishes, &request) &&
        layout_generate(&pool, &request, &layout)) {
        Text out = {0};
        write_heading(&out, &wishes);
        write_maps(&out, &layout);
        planned_write_legend(&out, &request, &layout);
        write_states(&out, &layout);
        text = text_finish(&out, error);
    }
    if (text && (!prove(text, wishes.difficulty, difficulty, error) ||
                 (wishes.art && !art_deliver(&pool, &wishes, &layout, *difficulty)))) {
        free(text);
        text = NULL;
    }
    pool_free(&pool);
    return text;
}
