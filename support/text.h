/* A growing string, and ways to add text that came from a user. The string always ends in a zero
 * byte. */
#pragma once

#include "support/chars.h"
#include "support/error.h"
#include "support/pool.h"

#include <stdarg.h>

/* Start from `{0}`. Once memory runs out, adding does nothing, so only text_finish is checked. */
typedef struct {
    char *chars;
    size_t length, capacity;
    bool failed;
} Text;

void text_append(Text *text, const char *chars, size_t length);
void text_add(Text *text, const char *string);
void text_add_chars(Text *text, Chars chars);
void text_repeat(Text *text, const char *string, int times);
void text_format(Text *text, const char *format, ...) PRINTF_LIKE(2);

/* For a terminal: control characters and bytes that are not UTF-8 are spelled out as \xNN. */
void text_add_printable(Text *text, const char *string);
/* Formats, and adds the result in that way. So a line break has to be added apart. */
void text_say(Text *text, const char *format, ...) PRINTF_LIKE(2);
void text_vsay(Text *text, const char *format, va_list arguments);

typedef struct {
    const char *from, *to;
} Replacement;

/* The same, with a format's own escapes first. They end with `{0}`. */
void text_add_replacing(Text *text, const char *string, const Replacement *replacements);
/* Percent-encodes all bytes but slashes and those that no URI reserves. */
void text_add_uri_path(Text *text, const char *path);
/* For formats that escape controls themselves: bytes that are not UTF-8 become U+FFFD. */
void text_add_unicode(Text *text, const char *string);
/* As one word of a shell command, quoted if it needs to be. Printable too. */
void text_add_shell_word(Text *text, const char *string);

static inline const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

/* The text so far, until more is added. Empty after a failure. */
const char *text_string(const Text *text);
/* Hands over the string, to be released with free(). NULL if memory ran out on the way. */
char *text_finish(Text *text, Error *error);
/* The same, but the string is moved into `pool`. */
char *text_keep(Text *text, Pool *pool);
void text_free(Text *text);
/* Releases text that was put aside to build `whole`, which takes over its failure. */
void text_free_part(Text *whole, Text *part);
