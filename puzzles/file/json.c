#include "puzzles/file/json.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ESCAPE_SIZE = 6, PAIR_SIZE = 2 * ESCAPE_SIZE, DIGITS = 4 };
enum { HIGH_HALF = 0xd800, LOW_HALF = 0xdc00, HALF_RANGE = 0x400, FIRST_PAIRED = 0x10000 };

/* The ten bits of the escape that starts `text`, or -1 if it is not that half of a pair. */
static long half_at(Chars text, long half) {
    if (text.size < ESCAPE_SIZE || memcmp(text.start, "\\u", 2) != 0)
        return -1;
    char digits[DIGITS + 1] = {0};
    memcpy(digits, text.start + 2, DIGITS);
    long bits = strtol(digits, NULL, 16) - half;
    return bits >= 0 && bits < HALF_RANGE ? bits : -1;
}

bool json_join_surrogates(Pool *pool, Chars *text) {
    Chars rest = *text;
    Chars opening = chars_after(rest, chars_span(rest, "\xef\xbb\xbf \t\r\n"));
    if (opening.size == 0 || *opening.start != '{')
        return true;
    char *copy = NEW(pool, char, rest.size + 1);
    if (!copy)
        return false;
    size_t size = 0;
    while (rest.size != 0) {
        long high = half_at(rest, HIGH_HALF);
        long low = high < 0 ? -1 : half_at(chars_after(rest, ESCAPE_SIZE), LOW_HALF);
        if (low >= 0) {
            size += (size_t)snprintf(copy + size, PAIR_SIZE, "\\U%08X",
                                     (unsigned)(FIRST_PAIRED + high * HALF_RANGE + low));
            rest = chars_after(rest, PAIR_SIZE);
        } else {
            /* An escaped backslash starts no escape. */
            size_t count = *rest.start == '\\' && rest.size > 1 ? 2 : 1;
            memcpy(copy + size, rest.start, count);
            size += count;
            rest = chars_after(rest, count);
        }
    }
    *text = (Chars){copy, size};
    return true;
}
