#include "author/generate/write.h"

#include "puzzles/states/state_list.h"

#include <inttypes.h>

/* A comment has no escapes for what YAML forbids, or takes as a line break. */
static void add_plan(Text *out, const char *path) {
    static const Replacement UNFIT[] = {
        {"\u2028", "?"}, {"\u2029", "?"}, {"\xef\xbf\xbe", "?"}, {"\xef\xbf\xbf", "?"}, {0}};
    Text word = {0};
    text_add_shell_word(&word, path);
    text_add(out, " --plan ");
    text_add_replacing(out, text_string(&word), UNFIT);
    text_free_part(out, &word);
}

void write_heading(Text *out, const ringproof_generate_options *options) {
    text_add(out, "# Exactly one state is solved. Made by:\n#   ringproof generate --positions ");
    for (size_t ring = 0; ring < options->ring_count; ring++)
        text_format(out, "%s%d", ring == 0 ? "" : ",", options->positions[ring]);
    text_format(out, " --difficulty %d --seed %" PRIu64, options->difficulty, options->seed);
    if (options->keys > 0)
        text_format(out, " --keys %d", options->keys);
    if (options->plan)
        add_plan(out, options->plan);
    text_format(out, "\nringproof: 2\nname: Difficulty %d, seed %" PRIu64 "\n\n",
                options->difficulty, options->seed);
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
    state_write(out, layout->solution, layout->puzzle.ring_count);
    text_add(out, "\ninitial: ");
    state_write(out, layout->initial, layout->puzzle.ring_count);
    text_add(out, "\n");
}
