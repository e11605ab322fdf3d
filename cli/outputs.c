#include "cli/outputs.h"

#include "cli/console.h"
#include "support/platform/backup.h"
#include "support/platform/file.h"
#include "support/platform/path.h"
#include "support/text.h"

#include <string.h>

static void tell(const char *backup) {
    Text line = {0};
    text_say(&line, "Kept the file that was replaced as %s", backup);
    console_note(line);
}

void output_settle(const char *path, const char *backup) {
    if (backup_settle(path, backup))
        tell(backup);
}

bool output_keep_work(Pool *pool, const char *path, const char **backup) {
    *backup = NULL;
    bool holds_work = file_would_be_replaced(path) &&
                      (path_ends_in(path, ".witsaff") || ringproof_is_puzzle(path));
    return !holds_work || backup_make(pool, path, backup);
}

bool output_write(Pool *pool, const char *path, const char *text, bool always_keep) {
    const char *backup;
    bool ok = (always_keep ? backup_make : output_keep_work)(pool, path, &backup) &&
              file_write(path, text, strlen(text), pool->error);
    output_settle(path, backup);
    return ok;
}

bool output_list_backups(Pool *pool, const char *folder, Paths *backups) {
    Search search = {.pool = pool, .entered.pool = pool, .wants = is_backup};
    bool ok = !folder || !is_folder(folder) || folder_search(&search, folder);
    *backups = search.found;
    return ok;
}

bool output_tell_of_backups(Pool *pool, const char *folder, const Paths *earlier) {
    Paths now;
    if (!output_list_backups(pool, folder, &now))
        return false;
    /* Both lists are in byte order. */
    for (size_t i = 0, old = 0; i < now.count; i++) {
        while (old < earlier->count && strcmp(earlier->items[old], now.items[i]) < 0)
            old++;
        if (old == earlier->count || strcmp(earlier->items[old], now.items[i]) != 0)
            tell(now.items[i]);
    }
    return true;
}
