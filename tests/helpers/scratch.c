#include "tests/helpers/scratch.h"

#include "support/pool.h"
#include "tests/helpers/testing.h"

#include <ftw.h>
#include <stdio.h>

static Error error;
static Pool paths = {.error = &error};
static char *folder;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_folder(void) {
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    pool_free(&paths);
}

static void make_folder(void) {
    const char *parent = getenv("TMPDIR");
    folder = pool_format(&paths, "%s/ringproof-test-XXXXXX", parent && *parent ? parent : "/tmp");
    assert_non_null(folder);
    assert_non_null(mkdtemp(folder));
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
