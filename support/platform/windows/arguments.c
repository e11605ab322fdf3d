#include "support/platform/arguments.h"

#include "support/platform/folder.h"
#include "support/platform/path.h"
#include "support/platform/windows/wide.h"

#include <errno.h>
#include <shellapi.h>
#include <string.h>

/* Not FindFirstFile's matching, for which *.yam matches maze.yaml by its short name. */
static bool matches(const wchar_t *pattern, const wchar_t *name) {
    const wchar_t *after_star = NULL, *retry = NULL;
    while (*name) {
        if (*pattern == '*') {
            after_star = ++pattern;
            retry = name;
        } else if (*pattern == '?') {
            pattern++;
            name += IS_SURROGATE_PAIR(name[0], name[1]) ? 2 : 1;
        } else if (*pattern && CompareStringOrdinal(pattern, 1, name, 1, TRUE) == CSTR_EQUAL) {
            pattern++;
            name++;
        } else if (after_star) {
            pattern = after_star;
            name = ++retry;
        } else {
            return false;
        }
    }
    return pattern[wcsspn(pattern, L"*")] == '\0';
}

static bool name_matches(const char *pattern, const char *name) {
    wchar_t wide_pattern[LONGEST_PATH], wide_name[LONGEST_PATH];
    return (*name != '.' || *pattern == '.') && wide_from_text(pattern, wide_pattern) &&
           wide_from_text(name, wide_name) && matches(wide_pattern, wide_name);
}

/* Adds the paths that match. Wildcards are looked for from `start` on. */
static bool add_matches(Pool *pool, const char *path, size_t start, Paths *words) {
    const char *wildcard = strpbrk(path + start, "*?");
    if (!wildcard)
        return !path_is_taken(path) || PUSH(pool, *words, path);
    const char *rest = wildcard + strcspn(wildcard, "/");
    const char *head = pool_format(pool, "%.*s", (int)(rest - path), path);
    const char *folder = head ? path_beside(pool, head, ".") : NULL;
    if (!folder)
        return false;
    if (!is_folder(folder))
        return true;
    Paths names;
    if (!folder_list(pool, folder, &names))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        if (!name_matches(path_name(head), names.items[i]))
            continue;
        const char *match = pool_format(pool, "%.*s%s%s", (int)(path_name(head) - head), head,
                                        names.items[i], rest);
        if (!match || !add_matches(pool, match, strlen(match) - strlen(rest), words))
            return false;
    }
    return true;
}

static bool add_argument(Pool *pool, const wchar_t *wide, Paths *words) {
    char text[LONGEST_PATH];
    if (!wide_to_path(wide, text))
        return REFUSE(pool->error, NOWHERE, "cannot read an argument: %s", strerror(errno));
    const char *word = pool_string(pool, text);
    size_t before = words->count;
    return word && (!strpbrk(word, "*?") || add_matches(pool, word, 0, words)) &&
           (words->count > before || PUSH(pool, *words, word));
}

/* `argv` has lost the letters that the machine's code page lacks. */
char **arguments_get(Pool *pool, int argc, char **argv) {
    (void)argv;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &argc);
    bool ok = wide || out_of_memory(pool->error);
    Paths words = {0};
    for (int i = 1; ok && i < argc; i++)
        ok = add_argument(pool, wide[i], &words);
    LocalFree(wide);
    return ok && PUSH(pool, words, NULL) ? (char **)words.items : NULL;
}
