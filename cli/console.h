/* Standard output and standard error. Each function gives the status that the run has earned. */
#pragma once

#include "cli/request.h"
#include "support/text.h"

#include <stdio.h>

bool console_has_color(FILE *stream);

/* To standard output. A failed write is trouble. */
Status console_print(const char *string);
/* The same, and releases the text. */
Status console_print_text(Text *text);

/* The same for what the library returned; or else its error. */
Status console_report(char *report, bool passed, const Error *error);

/* To standard error, and releases it. */
void console_note(Text line);
/* To standard error, made printable. */
void console_warn(const char *message);
void console_doubt(const char *file, const ringproof_doubt *doubt);
Status console_error(const Error *error);
Status console_refuse(const char *format, ...) PRINTF_LIKE(1);
