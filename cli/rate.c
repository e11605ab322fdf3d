/* ringproof rate: measures how hard a puzzle is, or ranks many. */
#include "cli/console.h"
#include "cli/inputs.h"

#include "support/numbers.h"

static Status rate_one(const Request *request) {
    Error *error = request->pool->error;
    double difficulty = 0;
    ringproof_puzzle *puzzle = ringproof_open(request->operands.items[0], error);
    char *report = puzzle ? ringproof_rate(puzzle, request->format, &difficulty, error) : NULL;
    ringproof_close(puzzle);
    return console_report(report, difficulty > 0, error);
}

static Status rate_file(const char *file, Error *error, ringproof_rated *rated) {
    ringproof_puzzle *puzzle = ringproof_open(file, error);
    const ringproof_rating *rating = puzzle ? ringproof_find_rating(puzzle, error) : NULL;
    ringproof_close(puzzle);
    *rated = (ringproof_rated){file, rating, rating ? NULL : error};
    return !rating ? console_error(error) : rating->difficulty > 0 ? STATUS_OK : STATUS_FAILED;
}

/* One that cannot be rated does not stop the others. */
static Status rank_files(const Request *request, Paths files) {
    Pool *pool = request->pool;
    ringproof_rated *rated = NEW(pool, ringproof_rated, files.count);
    Error *errors = NEW(pool, Error, files.count);
    if (!rated || !errors)
        return console_error(pool->error);
    Status worst = STATUS_OK;
    for (size_t i = 0; i < files.count; i++) {
        Status status = rate_file(files.items[i], &errors[i], &rated[i]);
        worst = MAX(worst, status);
    }
    char *table = ringproof_rank(rated, files.count, request->format, pool->error);
    for (size_t i = 0; i < files.count; i++)
        ringproof_release(rated[i].rating);
    Status printed = console_report(table, true, pool->error);
    return MAX(worst, printed);
}

Status run_rate(const Request *request) {
    const Paths *operands = &request->operands;
    if (operands->count == 1 && !is_folder(operands->items[0]))
        return rate_one(request);
    Inputs inputs;
    if (!inputs_gather(request->pool, request, &inputs))
        return console_error(request->pool->error);
    if (inputs.puzzles.count > 0)
        return rank_files(request, inputs.puzzles);
    for (size_t i = 0; i < operands->count; i++)
        console_refuse("%s: " NO_PUZZLE_FOUND, operands->items[i]);
    return STATUS_TROUBLE;
}
