#include "tests/helpers/scratch.h"

#include "support/platform/folder.h"
#include "support/platform/path.h"
#include "tests/helpers/testing.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

static Error error;
static Pool paths = {.error = &error};
static char *folder;

static void remove_folder(void) {
    folder_remove(folder);
    pool_free(&paths);
}

static void make_folder(void) {
    const char *parent = getenv(getenv("TEMP") ? "TEMP" : "TMPDIR");
    char real[LONGEST_PATH];
    assert_true(disk_real_path(parent && *parent ? parent : "/tmp", real));
    for (int attempt = 0; !folder; attempt++) {
        char *path = pool_format(&paths, "%s/ringproof-test-%ld-%d", real, (long)getpid(), attempt);
        assert_non_null(path);
        if (disk_make_folder(path, 0700))
            folder = path;
        else
            assert_int_equal(errno, EEXIST);
    }
    assert_int_equal(atexit(remove_folder), 0);
}

const char *scratch_path(const char *name) {
    if (!folder)
        make_folder();
    const char *path = pool_format(&paths, "%s/%s", folder, name);
    assert_non_null(path);
    return path;
}

const char *scratch_write(const char *name, const char *text) {
    const char *path = scratch_path(name);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
    return path;
}
