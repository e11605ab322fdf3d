/* The clock, the terminal, signals and shared libraries. Code outside platform/ asks the operating
 * system for none of these itself. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/* Since some fixed moment. Never runs backwards. */
double system_seconds(void);
void system_sleep(double seconds);

/* Whether the stream shows on a terminal that understands escape sequences. */
bool system_is_terminal(FILE *stream);
/* The width of that terminal, or 80 if it does not say. */
int system_terminal_columns(FILE *stream);

/* Makes a write to a closed pipe, or past a size limit, fail instead of ending the process. */
void system_survive_failed_writes(void);

/* NULL if it cannot be loaded. */
void *system_load_library(const char *name);
/* Fills in the pointer to a function at `function`. */
bool system_find_function(void *library, const char *name, void *function);
/* Why one of those two failed. */
const char *system_library_failure(void);
