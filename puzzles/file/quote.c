#include "puzzles/file/quote.h"

/* YAML forbids these, or reads them as a line break or a byte order mark. */
static bool needs_escape(unsigned code) {
    return code < 0x20 || (code >= 0x7f && code <= 0x9f) || code == 0x2028 || code == 0x2029 ||
           code == 0xfeff || code == 0xfffe || code == 0xffff;
}

/* Adds the character that valid UTF-8 starts with, and returns its size. */
static size_t add_character(Text *text, const char *at) {
    unsigned code = (unsigned char)*at;
    size_t size = 1;
    for (; (at[size] & 0xc0) == 0x80; size++)
        code = code << 6 | (at[size] & 0x3f);
    if (size > 1)
        code &= (1U << (5 * size + 1)) - 1;

    if (code == '"' || code == '\\')
        text_add(text, "\\");
    if (needs_escape(code))
        text_format(text, "\\u%04x", code);
    else
        text_append(text, at, size);
    return size;
}

void quote_add(Text *text, const char *string) {
    Text valid = {0};
    text_add_unicode(&valid, string);
    text_add(text, "\"");
    for (const char *at = text_string(&valid); *at;)
        at += add_character(text, at);
    text_add(text, "\"");
    text_free_part(text, &valid);
}
