/* ringproof render: draws one state, and says whether it is solved. */
#include "verifier/cli/console.h"
#include "verifier/cli/inputs.h"
#include "verifier/cli/outputs.h"

#include "support/file.h"

/* NULL, with the pool's error filled in, if it does not fit the puzzle. */
static const uint16_t *chosen_state(const Request *request, const ringproof_puzzle *puzzle) {
    if (request->state.count == 0)
        return ringproof_initial(puzzle);
    return ringproof_check_state(puzzle, request->state.items, request->state.count,
                                 request->pool->error)
               ? request->state.items
               : NULL;
}

static Status draw(const Request *request, const ringproof_puzzle *puzzle) {
    Error *error = request->pool->error;
    ringproof_render_options drawing = {.state = chosen_state(request, puzzle),
                                        .rooms = request->rooms,
                                        .no_route = request->no_route,
                                        .animate = path_ends_in(request->output, ".gif")};
    bool solved;
    if (!drawing.state || !ringproof_render(puzzle, &drawing, request->output, &solved, error))
        return console_error(error);

    Text line = {0};
    text_add(&line, "Wrote ");
    text_add_printable(&line, request->output);
    for (int ring = 0; ring < ringproof_ring_count(puzzle); ring++)
        text_format(&line, "%s%d", ring == 0 ? ": state [" : ", ", drawing.state[ring]);
    text_add(&line, solved ? "] is solved" : "] is not solved");
    if (!ringproof_is_reachable(puzzle, drawing.state))
        text_format(&line, ", %s the moves cannot reach it", solved ? "but" : "and");
    text_add(&line, "\n");
    return console_print_text(&line);
}

Status run_render(const Request *request) {
    if (!request->output)
        return console_refuse("render needs a file to write, as in '-o out.png'");
    Inputs inputs = {.puzzles = {request->operands.items, 1, 0}};
    if (!inputs_add_pictures(request->pool, &inputs) ||
        !inputs_are_spared(request->pool, request, &inputs))
        return console_error(request->pool->error);
    ringproof_puzzle *puzzle = ringproof_open(request->operands.items[0], request->pool->error);
    if (!puzzle)
        return console_error(request->pool->error);
    const char *backup;
    Status status = output_keep_work(request->pool, request->output, &backup)
                        ? draw(request, puzzle)
                        : console_error(request->pool->error);
    output_settle(request->output, backup);
    ringproof_close(puzzle);
    return status;
}
