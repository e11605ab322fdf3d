#include "cli/mentions.h"

#include "puzzles/file/sniff.h"
#include "puzzles/file/tree.h"
#include "support/numbers.h"
#include "support/platform/file.h"
#include "support/platform/path.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* A name may itself hold a few of the characters that can end one. */
enum { LONGEST_NAME = 1024, MOST_ENDS = 4, START_SIZE = 4096 };

#define ENDS "\"',#}]\r\n"

typedef struct {
    Pool *pool;
    const char *path; /* of the text */
    Paths *files;
} Scan;

static bool add_if_file(const Scan *scan, Chars name) {
    char path[PATH_MAX];
    size_t folder = *name.start == '/' ? 0 : (size_t)(path_name(scan->path) - scan->path);
    if (folder + name.size >= sizeof path)
        return true;
    memcpy(path, scan->path, folder);
    for (size_t i = 0; i < name.size; i++)
        path[folder + i] = (char)(name.start[i] == '\\' ? '/' : name.start[i]);
    path[folder + name.size] = '\0';
    if (!file_would_be_replaced(path))
        return true;
    const char *copy = pool_string(scan->pool, path);
    return copy && PUSH(scan->pool, *scan->files, copy);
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

static bool add_link(const Scan *scan, Chars link) {
    char name[LONGEST_NAME];
    size_t size = 0;
    for (size_t i = 0; i < link.size && size < sizeof name; i++, size++) {
        name[size] = link.start[i];
        if (name[size] == '%' && i + 2 < link.size && isxdigit((unsigned char)link.start[i + 1])) {
            name[size] = (char)strtol((char[]){link.start[i + 1], link.start[i + 2], 0}, NULL, 16);
            i += 2;
        }
    }
    return size == 0 || add_if_file(scan, (Chars){name, size});
}

static bool scan_svg(const Scan *scan, Chars text) {
    for (; text.size > 0; text = chars_after(text, 1)) {
        if (*text.start != 'h' || !chars_starts_with(text, "href"))
            continue;
        Chars link = chars_after(text, strlen("href"));
        link = chars_after(link, chars_span(link, "= \t\r\n\"'"));
        link.size = MIN(link.size, LONGEST_NAME);
        link.size = chars_span_until(link, "\"'#");
        if (!add_link(scan, link))
            return false;
    }
    return true;
}

static bool scan_file(const Scan *scan, bool (*scan_text)(const Scan *, Chars)) {
    Error error;
    SCOPED Pool scratch = {.error = &error};
    Bytes bytes;
    return file_read(&scratch, scan->path, MAX_FILE_SIZE, NOWHERE, &bytes)
               ? scan_text(scan, sniff_narrow(bytes.data, bytes.size))
               : error.kind != RINGPROOF_OUT_OF_MEMORY ||
                     FAIL(scan->pool->error, error.kind, NOWHERE, "%s", error.message);
}

bool is_svg_file(const char *path) {
    char start[START_SIZE] = "";
    file_read_start(path, start, sizeof start - 1);
    return start[strspn(start, "\xef\xbb\xbf \t\r\n")] == '<' && strstr(start, "<svg") &&
           !strstr(start, "<html");
}

bool mentions_in_puzzle(Pool *pool, const char *path, Paths *files) {
    return scan_file(&(Scan){pool, path, files}, scan_puzzle);
}

bool mentions_in_svg(Pool *pool, const char *path, Paths *files) {
    return scan_file(&(Scan){pool, path, files}, scan_svg);
}
