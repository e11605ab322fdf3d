/* Checks art that was never saved, after each stroke, as a level editor would.
 *   cc level_editor.c $(pkg-config --cflags --libs ringproof) */
#include <ringproof.h>

#include <stdio.h>
#include <string.h>

enum { SIDE = 128, MIDDLE = SIDE / 2, DOOR = 12 };
enum { CLEAR, WALL = 255 };

typedef uint8_t Layer[SIDE][SIDE][4];

/* The two walls touch, so the walker gets through only where their doors line up. */
static const char level[] = "ringproof: 2\n"
                            "wall: opaque\n"
                            "rings:\n"
                            "  - {positions: 4, image: dial}\n"
                            "  - {positions: 1, image: gate}\n"
                            "solutions: [[0, 0]]\n";

static void paint_ring(Layer layer, int inner, int outer) {
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            double right = x + 0.5 - MIDDLE;
            double down = y + 0.5 - MIDDLE;
            double square = right * right + down * down;
            layer[y][x][3] = square >= inner * inner && square < outer * outer ? WALL : CLEAR;
        }
    }
}

/* Cuts through the half of the layer that begins at row `top`. */
static void erase_door(Layer layer, int top) {
    for (int y = top; y < top + MIDDLE; y++)
        for (int x = MIDDLE - DOOR / 2; x < MIDDLE + DOOR / 2; x++)
            layer[y][x][3] = CLEAR;
}

static bool check(const char *stroke, Layer dial, Layer gate) {
    const ringproof_picture pictures[] = {
        {.name = "dial", .width = SIDE, .height = SIDE, .stride = sizeof *dial, .rgba = **dial},
        {.name = "gate", .width = SIDE, .height = SIDE, .stride = sizeof *gate, .rgba = **gate},
    };
    ringproof_error error;
    ringproof_puzzle *puzzle =
        ringproof_open_memory("level", level, strlen(level), pictures, 2, &error);
    ringproof_result *result =
        puzzle ? ringproof_verify(puzzle, &(ringproof_options){.limit = 10}, &error) : NULL;
    ringproof_close(puzzle);
    if (!result) {
        fprintf(stderr, "%s\n", error.message);
        return false;
    }

    printf("%s: %s\n", stroke, ringproof_passed(result) ? "passes" : "fails");
    ringproof_state state;
    for (size_t i = 0; ringproof_listed(result, RINGPROOF_UNWANTED, i, &state); i++)
        printf("  also solved with the dial at %d\n", state.positions[0]);
    ringproof_result_free(result);
    return true;
}

int main(void) {
    static Layer dial;
    static Layer gate;
    paint_ring(dial, 24, 40);
    paint_ring(gate, 40, 56);
    erase_door(dial, 0);
    erase_door(gate, 0);
    if (!check("One door", dial, gate))
        return 2;
    erase_door(dial, MIDDLE);
    return check("A second door", dial, gate) ? 0 : 2;
}
