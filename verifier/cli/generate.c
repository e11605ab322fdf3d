/* ringproof generate: writes a maze with one solution and a chosen difficulty. */
#include "verifier/cli/console.h"

#include "support/file.h"

#include <stdlib.h>
#include <string.h>

static Status write_maze(const Request *request, const char *maze, double difficulty) {
    if (!request->output)
        return console_print(maze);
    if (!file_write(request->output, maze, strlen(maze), request->pool->error))
        return console_error(request->pool->error);
    Text done = {0};
    text_add(&done, "Wrote ");
    text_add_printable(&done, request->output);
    text_format(&done, ": one solution, verified; difficulty %.1f\n", difficulty);
    return console_print_text(&done);
}

Status run_generate(const Request *request) {
    ringproof_generate_options wishes = {.positions = request->positions.items,
                                         .ring_count = request->positions.count,
                                         .difficulty = request->difficulty,
                                         .seed = request->shuffling.seed};
    double difficulty;
    char *maze = ringproof_generate(&wishes, &difficulty, request->pool->error);
    Status status =
        maze ? write_maze(request, maze, difficulty) : console_error(request->pool->error);
    free(maze);
    return status;
}
