/* Checks art that was never saved after each stroke, shows what is wrong and mends it, as a level
 * editor would.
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

enum { DIAL, GATE };

static ringproof_picture picture_of(const char *name, Layer layer) {
    return (ringproof_picture){name, SIDE, SIDE, sizeof *layer, **layer};
}

/* An editor would circle these doors, at `place.x` and `place.y` of the layer. */
static void show_route(const ringproof_route *route) {
    printf("  also solved with the dial at %d", route->state[DIAL]);
    for (size_t i = 0; i < route->door_count; i++) {
        const ringproof_door *door = &route->doors[i];
        if (door->offending) {
            printf(", through its %s door at %.0f degrees", door->place.edge, door->place.degrees);
            break;
        }
    }
    printf("\n");
}

static bool check(const char *stroke, const ringproof_puzzle *puzzle, ringproof_error *error) {
    ringproof_result *result = ringproof_verify(puzzle, &(ringproof_options){.limit = 10}, error);
    if (!result)
        return false;
    printf("%s: %s\n", stroke, ringproof_passed(result) ? "passes" : "fails");
    ringproof_route route;
    for (size_t i = 0; ringproof_route_at(result, i, &route); i++)
        show_route(&route);
    ringproof_result_free(result);
    return true;
}

/* Takes over the layers that the repair has painted walls into. */
static bool mend(ringproof_puzzle *puzzle, ringproof_error *error) {
    const ringproof_repair *repair = ringproof_find_repair(puzzle, NULL, error);
    bool ok = repair != NULL;
    if (ok)
        printf("  %zu wall%s would mend it\n", repair->change_count,
               repair->change_count == 1 ? "" : "s");
    for (size_t i = 0; ok && i < repair->picture_count; i++) {
        const ringproof_picture *picture = &repair->pictures[i];
        ok = ringproof_replace_picture(puzzle, strcmp(picture->name, "dial") == 0 ? DIAL : GATE,
                                       picture, error);
    }
    ringproof_release(repair);
    return ok;
}

int main(void) {
    static Layer dial, gate;
    paint_ring(dial, 24, 40);
    paint_ring(gate, 40, 56);
    erase_door(dial, 0);
    erase_door(gate, 0);

    ringproof_error error;
    const ringproof_picture layers[] = {picture_of("dial", dial), picture_of("gate", gate)};
    ringproof_puzzle *puzzle =
        ringproof_open_memory("level", level, strlen(level), layers, 2, &error);
    bool ok = puzzle && check("One door", puzzle, &error);

    erase_door(dial, MIDDLE);
    ok = ok && ringproof_replace_picture(puzzle, DIAL, &layers[DIAL], &error) &&
         check("A second door", puzzle, &error) && mend(puzzle, &error) &&
         check("Repaired", puzzle, &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    ringproof_close(puzzle);
    return ok ? 0 : 2;
}
