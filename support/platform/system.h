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

/* Shows UTF-8 on stdout or stderr at once. A failure sets errno. */
bool system_print(FILE *stream, const char *text);
/* Makes both pass bytes as they are, and makes a write to a closed pipe, or past a size limit, fail
 * instead of ending the process. */
void system_prepare_streams(void);

/* The rest serves SVG, and Windows has none of it. */

/* NULL if it cannot be loaded. */
void *system_load_library(const char *name);
/* Fills in the pointer to a function at `function`. */
bool system_find_function(void *library, const char *name, void *function);
/* Why one of those two failed. */
const char *system_library_failure(void);
