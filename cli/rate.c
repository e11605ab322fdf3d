/* ringproof rate: measures how hard a puzzle is. */
#include "cli/console.h"

Status run_rate(const Request *request) {
    Error *error = request->pool->error;
    double difficulty = 0;
    ringproof_puzzle *puzzle = ringproof_open(request->operands.items[0], error);
    char *report = puzzle ? ringproof_rate(puzzle, request->format, &difficulty, error) : NULL;
    ringproof_close(puzzle);
    return console_report(report, difficulty > 0, error);
}
