/* ringproof generate: writes a maze of a chosen difficulty or par. */
#include "cli/console.h"
#include "cli/inputs.h"
#include "cli/outputs.h"

#include "support/platform/file.h"
#include "support/platform/path.h"

#include <math.h>
#include <stdlib.h>

static Status write_maze(const Request *request, const char *maze, double difficulty) {
    if (!request->output)
        return console_print(maze);
    const char *art =
        request->art ? path_within(request->pool, request->art, RINGPROOF_ART_PUZZLE) : NULL;
    if (request->art && !art)
        return console_error(request->pool->error);
    if (art && path_same_file(art, request->output))
        return console_refuse("%s now holds the art's puzzle; give -o another name for the maps",
                              art);
    Inputs sprites = {0};
    if (art)
        sprites.puzzles = (Paths){&art, 1, 0};
    if (!inputs_add_pictures(request->pool, &sprites) ||
        !inputs_spare(request->pool, &sprites, request->output) ||
        !output_write(request->pool, request->output, maze, true))
        return console_error(request->pool->error);
    Text done = {0};
    text_say(&done, "Wrote %s%s%s", request->output, art ? " and " : "", art ? art : "");
    text_add(&done, request->game.rides ? ": the walker rides" : ": one solution");
    const char *par = strstr(maze, "\npar: ");
    if (par)
        text_format(&done, ", par %ld", strtol(par + strlen("\npar: "), NULL, 10));
    text_format(&done, ", verified; difficulty %.1f\n", difficulty);
    return console_print_text(&done);
}

/* A rider's maze is searched afresh for each wall that lengthens its win. The rate, and the cube
 * for a low par, are as measured on one core of a server. */
double generate_expected_time(const Request *request) {
    const double seconds_a_state_and_move = 0.16e-6;
    double states = 1, moves = 0;
    for (size_t ring = 0; ring < request->positions.count; ring++) {
        states *= request->positions.items[ring];
        moves += request->positions.items[ring] / 2.0;
    }
    if (!request->game.rides || moves == 0)
        return 0;
    double share = request->game.par > 0 ? fmin(request->game.par / moves, 1) : 1;
    return seconds_a_state_and_move * states * moves * pow(share, 3);
}

Status run_generate(const Request *request) {
    ringproof_generate_options wishes = {.positions = request->positions.items,
                                         .ring_count = request->positions.count,
                                         .difficulty = request->difficulty,
                                         .plan = request->plan,
                                         .keys = request->keys,
                                         .art = request->art,
                                         .seed = request->shuffling.seed};
    Paths backups;
    if (!output_list_backups(request->pool, request->art, &backups))
        return console_error(request->pool->error);
    double difficulty;
    ringproof_game_options game = request->game;
    game.size = sizeof game;
    char *maze = ringproof_generate_game(&wishes, &game, &difficulty, request->pool->error);
    bool ok = maze && output_tell_of_backups(request->pool, request->art, &backups);
    Status status =
        ok ? write_maze(request, maze, difficulty) : console_error(request->pool->error);
    free(maze);
    return status;
}
