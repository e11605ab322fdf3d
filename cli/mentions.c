#include "cli/mentions.h"

#include "puzzles/art/sources.h"
#include "puzzles/file/tree.h"
#include "puzzles/puzzle.h"
#include "support/numbers.h"
#include "support/platform/file.h"
#include "support/platform/path.h"

#include <ctype.h>
#include <string.h>

/* A name may itself hold a few of the characters that can end one. */
enum { LONGEST_NAME = 1024, MOST_ENDS = 4 };

#define ENDS "\"',#}]\r\n"

typedef struct {
    Pool *pool;
    const char *path; /* of the text */
    Paths *files;
} Scan;

static bool add_if_file(const Scan *scan, Chars name) {
    char path[LONGEST_PATH];
    size_t folder = (size_t)(path_name(scan->path) - scan->path);
    if (folder + name.size >= sizeof path)
        return true;
    memcpy(path, scan->path, folder);
    for (size_t i = 0; i < name.size; i++)
        path[folder + i] = (char)(name.start[i] == '\\' ? '/' : name.start[i]);
    path[folder + name.size] = '\0';
    if (path_is_absolute(path + folder))
        memmove(path, path + folder, name.size + 1);
    if (!file_would_be_replaced(path))
        return true;
    Art art = {.path = pool_string(scan->pool, path)};
    return art.path && source_list_art(scan->pool, art, scan->files);
}

/* Tries each way in which a value that starts here may end. */
static bool add_value(const Scan *scan, Chars rest) {
    rest.size = MIN(rest.size, LONGEST_NAME);
    rest = chars_after(rest, chars_span(rest, " \t"));
    for (size_t size = 0, ends = 0; size < rest.size && ends < MOST_ENDS; size++, ends++) {
        size += chars_span_until(chars_after(rest, size), ENDS);
        Chars name = chars_trim_end((Chars){rest.start, size});
        if (name.size == 0)
            break;
        if (!add_if_file(scan, name))
            return false;
        if (chars_span(chars_after(rest, size), "\r\n") > 0)
            break;
    }
    return true;
}

/* Any key may be a misspelt `image`, so every value counts. */
static bool scan_puzzle(const Scan *scan, Chars text) {
    while (text.size > 0) {
        text = chars_after(text, chars_span_until(text, ":\"'\n"));
        text = chars_after(text, MIN(text.size, 1));
        if (!add_value(scan, text))
            return false;
    }
    return true;
}

bool mentions_in_puzzle(Pool *pool, const char *path, Paths *files) {
    Error error;
    SCOPED Pool scratch = {.error = &error};
    Bytes bytes;
    if (!file_read(&scratch, path, MAX_FILE_SIZE, NOWHERE, &bytes))
        return error.kind != RINGPROOF_OUT_OF_MEMORY || out_of_memory(pool->error);
    /* Without its zeros, UTF-16 shows the names that are in ASCII. */
    size_t size = 0;
    for (size_t i = 0; i < bytes.size; i++)
        if (bytes.data[i] != 0)
            bytes.data[size++] = bytes.data[i];
    return scan_puzzle(&(Scan){pool, path, files}, (Chars){(const char *)bytes.data, size});
}
