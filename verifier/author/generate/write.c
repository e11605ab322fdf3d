#include "verifier/author/generate/write.h"

#include "verifier/check/near.h"

#include <inttypes.h>

void write_heading(Text *out, const ringproof_generate_options *options) {
    text_add(out, "# Exactly one state is solved. Made by:\n#   ringproof generate --positions ");
    for (size_t ring = 0; ring < options->ring_count; ring++)
        text_format(out, "%s%d", ring == 0 ? "" : ",", options->positions[ring]);
    text_format(out, " --difficulty %d --seed %" PRIu64 "\n", options->difficulty, options->seed);
    text_format(out, "ringproof: 1\nname: Difficulty %d, seed %" PRIu64 "\n\n", options->difficulty,
                options->seed);
}

void write_maps(Text *out, const Layout *layout) {
    text_add(out, "rings: # from the centre outwards; the last is a fixed rim with the entrance\n");
    for (int i = 0; i < layout->puzzle.ring_count; i++) {
        const Ring *ring = &layout->puzzle.rings[i];
        text_format(out, "  - positions: %d\n    map: |\n", ring->positions);
        for (int row = 0; row < ring->map.rows; row++)
            text_format(out, "      %.*s\n", ring->map.columns,
                        ring->map.cells + (size_t)row * ring->map.columns);
    }
}

void write_states(Text *out, const Layout *layout) {
    text_add(out, "\nsolutions:\n  - ");
    near_add_state(out, layout->solution, layout->puzzle.ring_count);
    text_add(out, "\ninitial: ");
    near_add_state(out, layout->initial, layout->puzzle.ring_count);
    text_add(out, "\n");
}
