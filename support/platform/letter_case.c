#include "support/platform/letter_case.h"

#include <dirent.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* Respells `name`, the last part of `path`, as its folder has it. */
static bool respell(const char *path, char *name) {
    char first = *name;
    *name = '\0';
    DIR *folder = opendir(name == path ? "." : path);
    *name = first;
    if (!folder)
        return false;
    const struct dirent *entry = readdir(folder);
    while (entry && strcasecmp(entry->d_name, name) != 0)
        entry = readdir(folder);
    bool found = entry != NULL;
    if (found)
        memcpy(name, entry->d_name, strlen(name) + 1);
    closedir(folder);
    return found;
}

const char *path_in_other_case(Pool *pool, const char *path) {
    char *other = pool_format(pool, "%s", path);
    if (!other)
        return NULL;
    for (char *name = other + strspn(other, "/"); *name; name += strspn(name, "/")) {
        char *end = name + strcspn(name, "/");
        char after = *end;
        *end = '\0';
        if (access(other, F_OK) != 0 && !respell(other, name))
            return NULL;
        *end = after;
        name = end;
    }
    return strcmp(other, path) == 0 ? NULL : other;
}
