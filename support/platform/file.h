/* Whole files, in and out. A plain file is replaced in one step; streams and devices are written
 * directly. */
#pragma once

#include "support/chars.h"
#include "support/pool.h"

/* Starts the name of every temporary file and folder. */
#define DRAFT_PREFIX ".ringproof-"

typedef struct {
    unsigned char *data; /* followed by a zero byte */
    size_t size;
} Bytes;

typedef LIST(const char *) Paths;

/* Errors are reported at `source`, the place that named the file. */
bool file_read(Pool *pool, const char *path, size_t size_limit, Source source, Bytes *bytes);
/* The same, as text. */
bool file_read_text(Pool *pool, const char *path, size_t size_limit, Source source, Chars *text);
/* Reads up to `size` bytes from the start of a plain file, and says how many: 0 if it cannot. */
size_t file_read_start(const char *path, void *data, size_t size);
/* Whether file_write would replace something, and not make a new file or add to a stream. */
bool file_would_be_replaced(const char *path);
/* Writes all of it or leaves `path` as it was, also on Ctrl-C. Links are followed, and kept. */
bool file_write(const char *path, const void *data, size_t size, Error *error);
/* SIZE_MAX if it cannot be told. */
size_t file_size(const char *path);
bool file_is_readable(const char *path);
/* Mixes into `stamp` a number that changes when the file is written, replaced, made or removed. */
uint64_t file_stamp(uint64_t stamp, const char *path);

/* Whether both lead to one file, or will once it is written. Devices such as /dev/null differ. */
bool path_same_file(const char *a, const char *b);

/* A hash that is equal for paths to one file, and seldom for others. */
uint64_t path_identity(const char *path);
