/* Included before every test on Windows, for the POSIX calls that they make. A test that needs what
 * wine cannot give is skipped from there on. */
#pragma once

#include <direct.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define mkdir(path, mode) _mkdir(path)
#define stpcpy(to, from) ((to) + sprintf(to, "%s", from))
#define symlink(target, path) ((void)(target), (void)(path), make_no_link())
#define kill(process, signal) ((void)(process), skip())

/* These two are in skipped.c. */
int make_no_link(void);
#define _cmocka_run_group_tests run_or_skip // NOLINT(bugprone-reserved-identifier): cmocka's own

/* Takes UTF-8, and leaves line ends alone. */
FILE *open_stream(const char *path, const char *mode);
#define fopen open_stream

/* For writing only, and one of each at a time. The text arrives when the stream is closed. */
FILE *open_memstream(char **text, size_t *size);
FILE *fmemopen(void *buffer, size_t size, const char *mode);
int close_stream(FILE *stream);
#define fclose close_stream
