#include "support/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

/* Makes room for `extra` characters and the zero after them. */
static bool reserve(Text *text, size_t extra) {
    if (text->failed)
        return false;
    size_t needed = text->length + extra + 1;
    if (text->chars && needed <= text->capacity)
        return true;

    size_t roomy = needed + needed / 2 + 64;
    char *moved = realloc(text->chars, roomy);
    text->failed = !moved;
    if (moved) {
        text->chars = moved;
        text->capacity = roomy;
    }
    return !text->failed;
}

void text_append(Text *text, const char *chars, size_t length) {
    if (!reserve(text, length))
        return;
    memcpy(text->chars + text->length, chars, length);
    text->length += length;
    text->chars[text->length] = '\0';
}

void text_add(Text *text, const char *string) {
    text_append(text, string, strlen(string));
}

void text_repeat(Text *text, const char *string, int times) {
    for (int i = 0; i < times; i++)
        text_add(text, string);
}

void text_vformat(Text *text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    if (reserve(text, length)) {
        vsnprintf(text->chars + text->length, length + 1, format, again);
        text->length += length;
    }
    va_end(again);
}

void text_format(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, format, arguments);
    va_end(arguments);
}

/* The size in bytes of the UTF-8 character at `string`, or 0 if it is malformed. */
static size_t decode(const char *string, uint32_t *code) {
    static const uint32_t least_of_size[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)string;
    *code = bytes[0];
    if (*code < 0x80)
        return 1;
    if (*code < 0xc0 || *code >= 0xf8)
        return 0;

    size_t size = *code < 0xe0 ? 2 : *code < 0xf0 ? 3 : 4;
    *code &= 0x7fU >> size;
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        *code = *code << 6 | (bytes[i] & 0x3f);
    }
    bool is_surrogate = *code >= 0xd800 && *code <= 0xdfff;
    return *code < least_of_size[size] || *code > 0x10ffff || is_surrogate ? 0 : size;
}

/* The same, but 0 also for a character that could move the cursor or reorder the line, or
 * that XML forbids. */
static size_t printable_size(const char *string) {
    uint32_t code;
    size_t size = decode(string, &code);
    bool is_control = code < 0x20 || (code >= 0x7f && code <= 0x9f);
    bool is_layout = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    bool is_direction_mark = code == 0x61c || code == 0x200e || code == 0x200f;
    bool is_forbidden = code == 0xfffe || code == 0xffff;
    return is_control || is_layout || is_direction_mark || is_forbidden ? 0 : size;
}

static bool is_printable(const char *string) {
    for (size_t size; *string; string += size)
        if ((size = printable_size(string)) == 0)
            return false;
    return true;
}

/* Adds the first character, and returns how many bytes that took. */
static size_t add_character(Text *text, const char *string, const Replacement *replacements) {
    for (const Replacement *next = replacements; next->from; next++)
        if (strncmp(string, next->from, strlen(next->from)) == 0) {
            text_add(text, next->to);
            return strlen(next->from);
        }
    size_t size = printable_size(string);
    if (size == 0) {
        text_format(text, "\\x%02x", (unsigned char)*string);
        return 1;
    }
    text_append(text, string, size);
    return size;
}

void text_add_replacing(Text *text, const char *string, const Replacement *replacements) {
    while (*string)
        string += add_character(text, string, replacements);
}

void text_add_printable(Text *text, const char *string) {
    text_add_replacing(text, string, &(Replacement){0});
}

void text_add_uri_path(Text *text, const char *path) {
    for (; *path; path++)
        if (strchr(LETTERS_AND_DIGITS "-._~/", *path))
            text_append(text, path, 1);
        else
            text_format(text, "%%%02X", (unsigned char)*path);
}

void text_add_unicode(Text *text, const char *string) {
    while (*string) {
        uint32_t code;
        size_t size = decode(string, &code);
        if (size == 0)
            text_add(text, "\xef\xbf\xbd");
        else
            text_append(text, string, size);
        string += size == 0 ? 1 : size;
    }
}

void text_add_shell_word(Text *text, const char *string) {
    static const char plain[] = LETTERS_AND_DIGITS "_-+.,:/@";
    if (*string && string[strspn(string, plain)] == '\0') {
        text_add(text, string);
        return;
    }
    if (is_printable(string)) {
        text_add(text, "'");
        for (; *string; string++)
            if (*string == '\'')
                text_add(text, "'\\''");
            else
                text_append(text, string, 1);
    } else {
        text_add(text, "$'"); /* the only quotes in which a shell reads \xNN */
        text_add_replacing(text, string,
                           (const Replacement[]){{"\\", "\\x5c"}, {"'", "\\x27"}, {0}});
    }
    text_add(text, "'");
}

const char *text_string(const Text *text) {
    return text->chars && !text->failed ? text->chars : "";
}

char *text_finish(Text *text, Error *error) {
    text_add(text, "");
    if (text->failed) {
        text_free(text);
        error_set(error, RINGPROOF_OUT_OF_MEMORY, NOWHERE, "out of memory");
    }
    char *string = text->chars;
    *text = (Text){0};
    return string;
}

void text_free(Text *text) {
    free(text->chars);
    *text = (Text){0};
}

void text_free_part(Text *whole, Text *part) {
    whole->failed |= part->failed;
    text_free(part);
}
