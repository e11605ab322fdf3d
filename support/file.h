/* Whole files, in and out. */
#pragma once

#include "support/pool.h"

typedef struct {
    unsigned char *data; /* followed by a zero byte */
    size_t size;
} Bytes;

/* Errors are reported at `source`, the place that named the file. */
bool file_read(Pool *pool, const char *path, size_t size_limit, Source source, Bytes *bytes);
/* Writes all of it or leaves `path` as it was, also on Ctrl-C. Links are followed, and kept. */
bool file_write(const char *path, const void *data, size_t size, Error *error);
/* Stirs into `stamp` a number that changes when the file is written, replaced, made or removed. */
uint64_t file_stamp(uint64_t stamp, const char *path);

/* Whether both lead to one file, or will once it is written. Devices such as /dev/null differ. */
bool path_same_file(const char *a, const char *b);
/* `path` as seen from the folder that holds `file`. */
char *path_beside(Pool *pool, const char *file, const char *path);
/* The part after the last slash. */
const char *path_name(const char *path);
