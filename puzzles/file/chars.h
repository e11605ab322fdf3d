/* Stretches of text. Nothing here depends on the locale, as <ctype.h> does. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *start;
    size_t size;
} Chars;

/* Short and printable, for a message. */
typedef struct {
    char text[48];
} Excerpt;

/* Takes the first line off `rest`, and returns it without its trailing blanks. */
Chars chars_take_line(Chars *rest);
Chars chars_after(Chars text, size_t count);
Chars chars_trim_start(Chars text);
Chars chars_trim_end(Chars text);
/* How many of its first bytes are in `set`. */
size_t chars_span(Chars text, const char *set);
/* How many of its first bytes are not in `set`. */
size_t chars_span_until(Chars text, const char *set);
/* Its length in UTF-8 characters. */
int chars_width(Chars text);
Excerpt chars_excerpt(Chars text);

bool chars_starts_with(Chars text, const char *start);
/* Whether it is `word`, which is in lower case, in any letter case. */
bool chars_is(Chars text, const char *word);
/* Reads a decimal such as -12, .5 or 1e3. One that is too large becomes infinite. */
bool chars_to_number(Chars text, double *number);
