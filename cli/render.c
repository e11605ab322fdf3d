/* ringproof render: draws one state, and says whether it is solved; or a doubt; or a win, a bypass
 * or a trap. */
#include "cli/console.h"
#include "cli/inputs.h"
#include "cli/outputs.h"
#include "cli/pictures.h"
#include "cli/progress.h"
#include "cli/setters.h"

#include "puzzles/open.h"
#include "puzzles/states/state_list.h"
#include "report/sequences.h"
#include "support/platform/path.h"

/* NULL, with the pool's error filled in, if it does not fit the puzzle. */
static const uint16_t *chosen_state(const Request *request, const ringproof_puzzle *puzzle) {
    if (request->state.count == 0)
        return ringproof_initial(puzzle);
    const uint16_t *state = request_state(request, &puzzle->puzzle);
    return state && ringproof_check_state(puzzle, state, request->state.count, request->pool->error)
               ? state
               : NULL;
}

static Status draw_state(const Request *request, const ringproof_puzzle *puzzle) {
    Error *error = request->pool->error;
    ringproof_render_options drawing = {.state = chosen_state(request, puzzle),
                                        .rooms = request->rooms,
                                        .no_route = request->no_route,
                                        .animate = path_ends_in(request->output, ".gif")};
    bool solved;
    if (!drawing.state || !ringproof_render(puzzle, &drawing, request->output, &solved, error))
        return console_error(error);

    Text line = {0};
    text_say(&line, "Wrote %s: state %s is %s", request->output,
             state_words(drawing.state, puzzle->puzzle.rings, puzzle->puzzle.ring_count).text,
             solved ? "solved" : "not solved");
    if (!ringproof_is_reachable(puzzle, drawing.state))
        text_format(&line, ", %s the moves cannot reach it", solved ? "but" : "and");
    text_add(&line, "\n");
    return console_print_text(&line);
}

static ringproof_result *verify(const ringproof_puzzle *puzzle, Error *error) {
    ringproof_options verifying = {0};
    Progress progress = {0};
    progress_attach(&progress, 1, &verifying);
    ringproof_result *result = ringproof_verify(puzzle, &verifying, error);
    progress_clear(&progress);
    return result;
}

static Status refuse_doubt(const Request *request, const ringproof_result *result) {
    size_t count = 0;
    for (ringproof_doubt doubt; ringproof_doubt_at(result, count, &doubt);)
        count++;
    const char *file = request->operands.items[0];
    return count == 0 ? console_refuse("%s has no doubt to draw", file)
                      : console_refuse("%s has only %zu doubt%s; `ringproof verify` numbers them",
                                       file, count, plural(count));
}

static Status draw_doubt_of(const Request *request, const ringproof_puzzle *puzzle,
                            const ringproof_result *result, const uint16_t *state) {
    Error *error = request->pool->error;
    size_t index = MIN(request->doubt - 1, SIZE_MAX);
    ringproof_doubt doubt;
    if (!ringproof_doubt_at(result, index, &doubt))
        return refuse_doubt(request, result);
    if (!ringproof_render_doubt(puzzle, result, index, state, request->output, error))
        return console_error(error);

    Text line = {0};
    text_say(&line, "Wrote %s: doubt %zu (%s)", request->output, index + 1, doubt.id);
    if (state || doubt.state)
        text_format(&line, " in state %s",
                    state_words(state ? state : doubt.state, puzzle->puzzle.rings,
                                puzzle->puzzle.ring_count)
                        .text);
    text_add(&line, "\n");
    text_add_printable(&line, doubt.message);
    text_add(&line, "\n");
    return console_print_text(&line);
}

static Status draw_doubt(const Request *request, const ringproof_puzzle *puzzle) {
    Error *error = request->pool->error;
    const uint16_t *state = NULL;
    if (request->state.count != 0 && !(state = chosen_state(request, puzzle)))
        return console_error(error);
    ringproof_result *result = verify(puzzle, error);
    Status status = result ? draw_doubt_of(request, puzzle, result, state) : console_error(error);
    ringproof_result_free(result);
    return status;
}

static const char *why_no_sequence(const Result *result, ringproof_ending ending) {
    if (!ringproof_sequence_to(result, RINGPROOF_WIN))
        return "it cannot be won";
    if (ending == RINGPROOF_TRAP)
        return "it can be won whatever the player does";
    return result->play.controls.rides && any(result->intended)
               ? "every win sets a state of `solutions` or `allowed`"
               : "only a puzzle with `walker: rides` and `solutions` can have one";
}

static Status draw_sequence_of(const Request *request, const ringproof_puzzle *puzzle,
                               const Result *result) {
    ringproof_ending ending = request->ending - 1;
    const ringproof_sequence *sequence = ringproof_sequence_to(result, ending);
    if (!sequence)
        return console_refuse("%s has no %s to draw: %s", request->operands.items[0],
                              ending_name(ending), why_no_sequence(result, ending));
    if (!write_sequence(puzzle, result, ending, request->output, request->pool->error))
        return console_error(request->pool->error);
    Text line = {0};
    if (ringproof_sequence_to(result, RINGPROOF_WIN))
        text_say(&line, "Wrote %s: a %s in %s and %s", request->output, ending_name(ending),
                 counted(sequence->moves, "move").text, counted(sequence->step_count, "step").text);
    else
        text_say(&line, "Wrote %s: it cannot be won, so the start is a trap", request->output);
    text_add(&line, "\n");
    return console_print_text(&line);
}

static Status draw_sequence(const Request *request, const ringproof_puzzle *puzzle) {
    Error *error = request->pool->error;
    if (!puzzle_is_played(&puzzle->puzzle))
        return console_refuse("%s is not checked as a game, so --play has no steps to draw; that "
                              "takes `walker: rides`, `par`, `reversible: false`, `travel` or "
                              "`spends`",
                              request->operands.items[0]);
    ringproof_result *result = verify(puzzle, error);
    Status status = result ? draw_sequence_of(request, puzzle, result) : console_error(error);
    ringproof_result_free(result);
    return status;
}

Status run_render(const Request *request) {
    if (!request->output)
        return console_refuse("render needs a file to write, as in '-o out.png'");
    if (request->ending != 0 &&
        (request->state.count != 0 || request->rooms || request->no_route || request->doubt != 0))
        return console_refuse("--play draws the steps from the initial state on, so it takes no "
                              "--state, --rooms, --no-route or --doubt");
    if (request->doubt != 0 &&
        (request->rooms || request->no_route || path_ends_in(request->output, ".gif")))
        return console_refuse("--doubt draws a PNG of its own kind, so it takes no --rooms, "
                              "--no-route or name that ends in .gif");
    Inputs inputs = {.puzzles = {request->operands.items, 1, 0}};
    if (!inputs_add_pictures(request->pool, &inputs) ||
        !inputs_are_spared(request->pool, request, &inputs))
        return console_error(request->pool->error);
    ringproof_puzzle *puzzle = ringproof_open(request->operands.items[0], request->pool->error);
    if (!puzzle)
        return console_error(request->pool->error);
    const char *backup;
    Status status = output_keep_work(request->pool, request->output, &backup)
                        ? (request->ending != 0  ? draw_sequence
                           : request->doubt != 0 ? draw_doubt
                                                 : draw_state)(request, puzzle)
                        : console_error(request->pool->error);
    output_settle(request->output, backup);
    ringproof_close(puzzle);
    return status;
}
