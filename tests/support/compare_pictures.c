/* compare_pictures REFERENCE_FOLDER PICTURE...
 * Every picture must read, and have the pixels of its namesake in the folder, if it has one. */
#include "support/image/picture.h"
#include "support/image/read.h"
#include "support/platform/file.h"
#include "support/platform/path.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool same_pixels(const Picture *a, const Picture *b) {
    return a->width == b->width && a->height == b->height &&
           memcmp(a->pixels, b->pixels, sizeof(Pixel) * a->width * a->height) == 0;
}

static bool check(Pool *pool, const char *folder, const char *path, int *compared) {
    Picture picture;
    Picture reference;
    const char *namesake = pool_format(pool, "%s/%s", folder, path_name(path));
    if (!namesake || !picture_read(pool, path, NOWHERE, &picture))
        return false;
    if (access(namesake, F_OK) != 0)
        return true;
    ++*compared;
    return picture_read(pool, namesake, NOWHERE, &reference) &&
           (same_pixels(&picture, &reference) ||
            REFUSE(pool->error, NOWHERE, "%s differs from %s", path, namesake));
}

int main(int count, char **arguments) {
    int compared = 0;
    int failed = 0;
    for (int i = 2; i < count; i++) {
        Error error;
        Pool pool = {.error = &error};
        if (!check(&pool, arguments[1], arguments[i], &compared)) {
            puts(error.message);
            failed++;
        }
        pool_free(&pool);
    }
    printf("%d pictures, %d with a reference, %d wrong\n", count - 2, compared, failed);
    return failed != 0 || compared == 0;
}
