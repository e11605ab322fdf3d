/* Runs the real ringproof program in the scratch folder. */
#pragma once

#include <stdbool.h>

typedef struct {
    const char *const *arguments; /* ends with NULL */
    const char *variable, *value; /* one to set; NO_COLOR is unset and TERM is xterm otherwise */
    int terminal_columns;         /* if not 0, both streams go to a terminal this wide */
    bool closed_pipe;             /* standard output is a pipe that nobody reads */
    /* Called while it runs, with its process and the file that reads its standard output. */
    void (*meanwhile)(int process, int output);
} Launch;

/* The strings are valid until the next run. */
typedef struct {
    int status;            /* 128 and the signal's number, if one ended it */
    const char *out, *err; /* all that a terminal showed is in `out` */
} Exit;

Exit program_run(Launch launch);

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define RINGPROOF(...) program_run((Launch){.arguments = ARGUMENTS(__VA_ARGS__)})
