#include "tests/helpers/tight_door.h"

#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

/* Two doors that half overlap leave a gap that each engine rounds in its own way. Where they part
 * is an accident of pixels, so it is looked for. */
const char *tight_door(void) {
    const char *keys = "image: tight.png\nclearance: 4\ncuts: split\nrings:\n"
                       "- {positions: 7, radii: [0, 50]}\n- {positions: 1, radii: [50, 70]}\n";
    for (int tenths = 0; tenths < 100; tenths++) {
        Sketch sketch = sketch_new(160, 160, PAPER);
        sketch_gate(&sketch, 44, 50, 38, PAPER);
        sketch_gate(&sketch, 50, 56, 38 + 360.0 / 7 + 7 + tenths / 10.0, PAPER);
        sketch_save(&sketch, "tight.png");
        ringproof_puzzle *puzzle = puzzle_from("%s", keys);
        ringproof_result *result = verdict_on(puzzle, (ringproof_options){0});
        bool is_tight = verdict_count(result, RINGPROOF_BORDERLINE) == 1;
        ringproof_result_free(result);
        ringproof_close(puzzle);
        if (is_tight)
            return keys;
    }
    fail_msg("the engines agree on every gap");
    return "";
}
