/* Checks a puzzle file and prints the report.
 *   cc check_file.c $(pkg-config --cflags --libs ringproof) */
#include <ringproof.h>

#include <stdio.h>

static int trouble(const char *message) {
    fprintf(stderr, "%s\n", message);
    return 2;
}

int main(int argc, char **argv) {
    if (argc != 2)
        return trouble("usage: check_file PUZZLE");
    ringproof_error error;
    ringproof_puzzle *puzzle = ringproof_open(argv[1], &error);
    if (!puzzle)
        return trouble(error.message);
    ringproof_result *result = ringproof_verify(puzzle, &(ringproof_options){.limit = 20}, &error);
    ringproof_close(puzzle);
    if (!result)
        return trouble(error.message);

    ringproof_outcome outcome = {.file = argv[1], .result = result};
    char *report = ringproof_report(&outcome, 1, &(ringproof_report_options){.limit = 20}, &error);
    bool passed = ringproof_passed(result);
    ringproof_result_free(result);
    if (!report)
        return trouble(error.message);
    fputs(report, stdout);
    ringproof_free(report);
    return passed ? 0 : 1;
}
