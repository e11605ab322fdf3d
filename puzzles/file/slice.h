/* Stretches of text. Nothing here depends on the locale, as <ctype.h> does. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *start;
    size_t size;
} Slice;

/* Short and printable, for a message. */
typedef struct {
    char text[48];
} Excerpt;

/* Takes the first line off `rest`, and returns it without its trailing blanks. */
Slice slice_take_line(Slice *rest);
Slice slice_after(Slice text, size_t count);
Slice slice_trim_start(Slice text);
Slice slice_trim_end(Slice text);
/* How many of its first bytes are in `set`. */
size_t slice_span(Slice text, const char *set);
/* How many of its first bytes are not in `set`. */
size_t slice_span_until(Slice text, const char *set);
/* Its length in UTF-8 characters. */
int slice_width(Slice text);
Excerpt slice_excerpt(Slice text);

/* Whether it is `word`, which is in lower case, in any letter case. */
bool slice_is(Slice text, const char *word);
/* How many slips of the finger turn `word` into the text, letter case aside. */
int slice_distance(Slice text, const char *word);
/* Reads a decimal such as -12, .5 or 1e3. One that is too large becomes infinite. */
bool slice_to_number(Slice text, double *number);
