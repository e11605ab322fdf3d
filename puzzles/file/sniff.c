#include "puzzles/file/sniff.h"

#include "puzzles/file/tree.h"
#include "support/file.h"

#include <yaml.h>

/* Other programs' files may be larger and deeper than a puzzle. libyaml slows down with depth. */
enum { LARGEST_FILE = 4 * MAX_FILE_SIZE, DEEPEST = 256 };

#define BLANKS " \t"
#define QUOTES "\"'"
#define BYTE_ORDER_MARKS "\xef\xbb\xbf\xfe\xff"

typedef enum { UNDECIDED, PUZZLE, OTHER, BROKEN } Reading;

typedef struct {
    int depth;
    bool in_mapping; /* the document is one */
    bool at_key;
} Cursor;

static bool is_puzzle_key(Chars word) {
    return chars_is(word, "ringproof") || chars_is(word, "rings");
}

static Reading read_event(Cursor *cursor, const yaml_event_t *event) {
    switch (event->type) {
    case YAML_STREAM_END_EVENT:
        return OTHER;
    case YAML_MAPPING_START_EVENT:
    case YAML_SEQUENCE_START_EVENT:
        if (cursor->depth == 0)
            *cursor = (Cursor){0, event->type == YAML_MAPPING_START_EVENT, true};
        return ++cursor->depth > DEEPEST ? BROKEN : UNDECIDED;
    case YAML_MAPPING_END_EVENT:
    case YAML_SEQUENCE_END_EVENT:
        cursor->depth--;
        break;
    case YAML_SCALAR_EVENT:
        if (cursor->depth == 1 && cursor->in_mapping && cursor->at_key &&
            is_puzzle_key((Chars){(char *)event->data.scalar.value, event->data.scalar.length}))
            return PUZZLE;
        break;
    default:
        break;
    }
    cursor->at_key ^= cursor->depth == 1;
    return UNDECIDED;
}

static Reading read_as_yaml(Chars text) {
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser))
        return PUZZLE;
    yaml_parser_set_input_string(&parser, (const unsigned char *)text.start, text.size);
    Cursor cursor = {0};
    Reading reading = UNDECIDED;
    for (yaml_event_t event; reading == UNDECIDED; yaml_event_delete(&event)) {
        if (yaml_parser_parse(&parser, &event))
            reading = read_event(&cursor, &event);
        else
            reading = parser.error == YAML_MEMORY_ERROR ? PUZZLE : BROKEN;
    }
    yaml_parser_delete(&parser);
    return reading;
}

static Chars skip(Chars text, const char *set) {
    return chars_after(text, chars_span(text, set));
}

/* Takes `key:` or `"key" :` off the front of `rest`. Empty if that is not how it starts. */
static Chars take_key(Chars *rest) {
    Chars text = skip(*rest, BLANKS QUOTES);
    Chars key = {text.start, chars_span_until(text, BLANKS QUOTES ":")};
    text = skip(chars_after(text, key.size), BLANKS QUOTES);
    if (chars_span(text, ":") == 0)
        return (Chars){"", 0};
    *rest = skip(text, ":" BLANKS QUOTES);
    return key;
}

/* Whether a puzzle's key starts a line that is indented no further than any before it. */
static bool has_outermost_key(Chars text) {
    for (size_t least = SIZE_MAX; text.size > 0;) {
        Chars line = chars_take_line(&text);
        size_t indent = chars_span(line, BLANKS);
        line = chars_after(line, indent);
        if (line.size == 0 || chars_span(line, "#%") > 0 || chars_is(line, "---") || indent > least)
            continue;
        least = indent;
        if (is_puzzle_key(take_key(&line)))
            return true;
    }
    return false;
}

/* Depth means little in broken YAML. There `ringproof: 1` counts anywhere, and so does `rings:` if
 * braces hold the document. */
static bool has_stray_key(Chars text) {
    bool in_braces = chars_span(chars_trim_start(text), "{") > 0;
    while (text.size > 0) {
        Chars piece = {text.start, chars_span_until(text, "{,\r\n")};
        text = skip(chars_after(text, piece.size), "{,\r\n");
        Chars key = take_key(&piece);
        if (in_braces ? is_puzzle_key(key)
                      : chars_is(key, "ringproof") && chars_span(piece, "0123456789") > 0)
            return true;
    }
    return false;
}

bool sniff_text(Chars text) {
    text = skip(text, BYTE_ORDER_MARKS);
    if (has_outermost_key(text))
        return true;
    Reading reading = read_as_yaml(text);
    return reading == PUZZLE || (reading == BROKEN && has_stray_key(text));
}

/* Without its zero bytes, UTF-16 shows its keys as UTF-8 does. */
static Chars without_zeros(Bytes bytes) {
    size_t size = 0;
    for (size_t i = 0; i < bytes.size; i++)
        if (bytes.data[i] != 0)
            bytes.data[size++] = bytes.data[i];
    return (Chars){(const char *)bytes.data, size};
}

bool sniff_file(const char *path) {
    Error error;
    Pool pool = {.error = &error};
    Bytes bytes;
    bool is_puzzle =
        !file_read(&pool, path, LARGEST_FILE, NOWHERE, &bytes) || sniff_text(without_zeros(bytes));
    pool_free(&pool);
    return is_puzzle;
}
