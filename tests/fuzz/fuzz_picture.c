/* Any bytes give a picture, or a message. */
#include "support/image/decode.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

/* Large pictures would only slow the search. */
enum { MEMORY_LIMIT = 1 << 20 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error = {0};
    Pool pool = {.error = &error, .limit = size + MEMORY_LIMIT};
    PictureFile file = {.path = "picture", .bytes = {NEW(&pool, unsigned char, size + 1), size}};
    if (!file.bytes.data)
        abort();
    memcpy(file.bytes.data, data, size);
    /* SVG goes no further here: a child process reads it, within limits. */
    looks_like_svg(file.bytes);
    file.options.frame = (int)(size % 4);
    Picture picture;
    bool decoded = decode_picture(&pool, &file, &picture);
    if (decoded ? picture.width < 1 || picture.height < 1 : error.message[0] == '\0')
        abort();
    pool_free(&pool);
    return 0;
}
