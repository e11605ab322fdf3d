/* The few calls to the file system on which the rest of this folder is built. posix/ and windows/
 * each have them. Paths are UTF-8 on Windows. A call that fails sets errno. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* In bytes, with the closing zero. */
enum { LONGEST_PATH = 4096 };

typedef struct {
    enum { DISK_FILE, DISK_FOLDER, DISK_LINK, DISK_DEVICE, DISK_OTHER } kind;
    unsigned permissions;
    uint64_t size;
    uint64_t identity[2]; /* the same by whatever path */
    uint64_t times[3];    /* one of them changes with every write */
} DiskEntry;

/* The characters that part the names in a path. */
extern const char DISK_SEPARATORS[];
/* How much of the path is "/", "C:/" or "//server/share/". 0 for a relative path. */
size_t disk_root_length(const char *path);
/* Equal for names that the system takes to be the same. */
uint64_t disk_name_hash(const char *name);

/* Follows links. */
bool disk_look(const char *path, DiskEntry *entry);
/* Does not follow a link that is the path's last name. */
bool disk_look_at_name(const char *path, DiskEntry *entry);
bool disk_may_read(const char *path);
/* False for anything but a link. */
bool disk_read_link(const char *path, char target[LONGEST_PATH]);
/* Absolute, without links, and parted by slashes. */
bool disk_real_path(const char *path, char real[LONGEST_PATH]);

/* Returns false to end the listing, which is no failure. */
typedef bool DiskVisitor(void *user, const char *name);
/* In no particular order, and without "." and "..". */
bool disk_list(const char *folder, DiskVisitor *visit, void *user);

/* These three give a descriptor for read, write and close, or -1. This one never waits. */
int disk_open_to_read(const char *path, DiskEntry *entry);
int disk_open_to_append(const char *path);
/* Fails with EEXIST if the name is taken. */
int disk_create(const char *path, unsigned permissions);

/* Replaces a file at `to` in one step. */
bool disk_rename(const char *from, const char *to);
/* A file or a link. */
bool disk_remove(const char *path);
bool disk_make_folder(const char *path, unsigned permissions);
/* Only an empty one. */
bool disk_remove_folder(const char *path);
