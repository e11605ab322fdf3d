/* Tells what a file is by its first bytes. */
#include "support/image/decode.h"
#include "support/numbers.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    const char *bytes; /* `?` stands for any byte */
    size_t size;
} Signature;

#define STARTS(literal)                                                                            \
    { literal, sizeof(literal) - 1 }

static const struct {
    Signature signature;
    bool (*decode)(Pool *, const PictureFile *, Picture *);
} READABLE[] = {
    {STARTS("\x89PNG"), decode_png},
    {STARTS("\xff\xd8\xff"), decode_jpeg},
    {STARTS("BM"), decode_bmp},
    {STARTS("GIF8"), decode_gif},
};

static const struct {
    Signature signature;
    const char *explanation;
} UNREADABLE[] = {
    {STARTS("version https://git-lfs"), "a Git LFS pointer, not the picture; run `git lfs pull`"},
    {STARTS("8BPS"), "a Photoshop document (PSD); export each ring's layer as PNG, at the size of "
                     "the canvas"},
    {STARTS("RIFF????WEBP"), "a WebP picture; convert it, as with `dwebp IN.webp -o OUT.png`"},
    {STARTS("gimp xcf"), "a GIMP document; export it as PNG"},
    {STARTS("II*\0"), "a TIFF picture; export it as PNG"},
    {STARTS("MM\0*"), "a TIFF picture; export it as PNG"},
    {STARTS("????ftypavif"), "an AVIF picture; export it as PNG"},
    {STARTS("????ftyphei"), "a HEIC picture; export it as PNG"},
    {STARTS("%PDF"), "a PDF or Illustrator document; export it as PNG"},
};

static bool starts_with(Bytes bytes, Signature signature) {
    if (bytes.size < signature.size)
        return false;
    for (size_t i = 0; i < signature.size; i++)
        if (signature.bytes[i] != '?' && (unsigned char)signature.bytes[i] != bytes.data[i])
            return false;
    return true;
}

/* Compressed, or XML in UTF-8 or UTF-16. Whether it is an SVG after all is for its reader to say.
 */
bool looks_like_svg(Bytes start) {
    static const char SKIPPED[] = " \t\r\n\xef\xbb\xbf\xfe\xff";
    if (starts_with(start, (Signature)STARTS("\x1f\x8b")))
        return true;
    size_t at = 0;
    while (at < start.size && memchr(SKIPPED, start.data[at], sizeof SKIPPED))
        at++;
    if (at + 2 >= start.size || start.data[at] != '<')
        return false;
    int next = start.data[at + 1] ? start.data[at + 1] : start.data[at + 2];
    const char *text = (const char *)start.data;
    return (next == '?' || next == '!' || isalpha(next)) && !strstr(text, "<html");
}

/* NULL if it is nothing that we know. Every TGA has a zero among its first bytes, which ends the
 * search for a tag. */
static const char *explain(Bytes bytes) {
    if (bytes.size == 0)
        return "empty; export it again";
    for (size_t i = 0; i < LENGTH(UNREADABLE); i++)
        if (starts_with(bytes, UNREADABLE[i].signature))
            return UNREADABLE[i].explanation;
    if (strstr((const char *)bytes.data, "<html"))
        return "a web page, not the picture; download the picture itself";
    return NULL;
}

bool decode_picture(Pool *pool, const PictureFile *file, Picture *picture) {
    for (size_t i = 0; i < LENGTH(READABLE); i++)
        if (starts_with(file->bytes, READABLE[i].signature))
            return READABLE[i].decode(pool, file, picture);
    const char *explanation = explain(file->bytes);
    if (explanation)
        return REFUSE(pool->error, file->source, "%s is %s", file->path, explanation);
    /* The one format without a signature. */
    return decode_tga(pool, file, picture);
}
