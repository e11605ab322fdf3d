#include "cli/console.h"

#include "cli/flags.h"
#include "cli/long_run.h"
#include "support/platform/system.h"
#include "support/style.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool console_has_color(FILE *stream) {
    const char *no_color = getenv("NO_COLOR");
    return !(no_color && *no_color) && system_is_terminal(stream);
}

Status console_print(const char *string) {
    long_run_end();
    if (!system_print(stdout, string))
        return console_refuse("cannot write to standard output: %s", strerror(errno));
    return STATUS_OK;
}

Status console_print_text(Text *text) {
    Error error;
    char *string = text_finish(text, &error);
    Status status = string ? console_print(string) : console_error(&error);
    free(string);
    return status;
}

/* A message that starts with "file:line:column:" gets no label, so that editors can jump to it. */
static void complain(const char *style, const char *label, const char *message) {
    bool color = console_has_color(stderr);
    Text line = {0};
    text_format(&line, "%s%s%s", color ? style : "", label, color ? STYLE_RESET : "");
    text_add_printable(&line, message);
    console_note(line);
}

void console_warn(const char *message) {
    Error warning;
    error_set(&warning, RINGPROOF_NO_ERROR, NOWHERE, "%s", message);
    complain(STYLE_DOUBTFUL, "warning: ", with_flags(&warning).message);
}

void console_doubt(const char *file, const ringproof_doubt *doubt) {
    Text message = {0};
    text_format(&message, "%s:%d: %s (%s)", file, doubt->line, doubt->message, doubt->id);
    complain(STYLE_DOUBTFUL, "doubt: ", message.failed ? doubt->message : text_string(&message));
    text_free(&message);
}

Status console_error(const Error *error) {
    complain(STYLE_BAD, error->line != 0 ? "" : "ringproof: ", with_flags(error).message);
    return STATUS_TROUBLE;
}

Status console_refuse(const char *format, ...) {
    Error error = {.kind = RINGPROOF_BAD_INPUT};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.message, sizeof error.message, format, arguments);
    va_end(arguments);
    return console_error(&error);
}

void console_note(Text line) {
    text_add(&line, "\n");
    system_print(stderr, line.failed ? "ringproof: out of memory\n" : text_string(&line));
    text_free(&line);
}

Status console_report(char *report, bool passed, const Error *error) {
    Status status = report ? console_print(report) : console_error(error);
    ringproof_free(report);
    return status == STATUS_OK && !passed ? STATUS_FAILED : status;
}
