/* Draws the pictures of the sample puzzles, the same on every run. */
#include "samples/draw/samples.h"
#include "support/numbers.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    const char *name;
    bool (*draw)(Pool *pool, const char *source, const char *target);
} Sample;

static bool make_folder(const char *path, Error *error) {
    return mkdir(path, 0777) == 0 || errno == EEXIST ||
           FAIL(error, RINGPROOF_IO_FAILED, (Source){.file = path}, "cannot make this folder: %s",
                strerror(errno));
}

static bool draw_sample(Sample sample, const char *folder, Error *error) {
    Pool pool = {.error = error};
    const char *source = pool_format(&pool, "%s/%s", LAYOUTS_DIR, sample.name);
    const char *target = pool_format(&pool, "%s/%s", folder, sample.name);
    bool drawn =
        source && target && make_folder(target, error) && sample.draw(&pool, source, target);
    pool_free(&pool);
    return drawn;
}

int main(int argc, char **argv) {
    static const Sample samples[] = {
        {"garden", draw_garden}, {"vault", draw_vault}, {"ink", draw_ink}};

    if (argc != 2 || argv[1][0] == '-') {
        fputs("usage: draw_samples FOLDER\n", stderr);
        return 2;
    }
    Error error = {0};
    bool drawn = make_folder(argv[1], &error);
    for (size_t index = 0; drawn && index < LENGTH(samples); index++)
        drawn = draw_sample(samples[index], argv[1], &error);
    if (!drawn)
        fprintf(stderr, "%s\n", error.message);
    return drawn ? 0 : 2;
}
