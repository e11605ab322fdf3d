/* Pictures as another program saves them (see pictures/make.sh), turned, damaged and misnamed. */
#include "support/image/decode.h"
#include "support/image/read.h"
#include "support/numbers.h"
#include "tests/helpers/fixture.h"
#include "tests/helpers/testing.h"

#define FOLDER SAMPLES_DIR "/../tests/pictures/"
#define END_OF_IMAGE "\xff\xd9"

static const char *const COLORFUL[] = {
    "plain.png",   "baseline.jpg", "progressive.jpg", "cmyk.jpg",    "rgb.bmp",   "rgba.bmp",
    "palette.bmp", "rgb.tga",      "runs.tga",        "palette.tga", "plain.gif", "interlaced.gif"};

static Bytes saved(const char *name) {
    Bytes bytes;
    assert_true(file_read(&pool, pool_format(&pool, FOLDER "%s", name), SIZE_MAX, NOWHERE, &bytes));
    return bytes;
}

/* With `text` in place of the bytes from `from` up to `to`. */
static Bytes spliced(Bytes bytes, size_t from, size_t to, const char *text, size_t size) {
    Bytes result = {.size = from + size + bytes.size - to};
    result.data = NEW(&pool, unsigned char, result.size + 1);
    assert_non_null(result.data);
    memcpy(result.data, bytes.data, from);
    memcpy(result.data + from, text, size);
    memcpy(result.data + from + size, bytes.data + to, bytes.size - to);
    return result;
}

#define SPLICED(bytes, from, to, literal) spliced(bytes, from, to, literal, sizeof(literal) - 1)

static bool decode(Bytes bytes, Picture *picture) {
    return decode_picture(&pool, &(PictureFile){.path = "picture", .bytes = bytes}, picture);
}

static Picture decoded(Bytes bytes) {
    Picture picture = {0};
    if (!decode(bytes, &picture))
        fail_msg("%s", error.message);
    return picture;
}

static void assert_refused(Bytes bytes, const char *reason) {
    Picture picture;
    assert_false(decode(bytes, &picture));
    assert_contains(error.message, reason);
}

/* `quarters` has the initial of each one's colour, in reading order. */
static void assert_quarters(Picture picture, int width, const char *quarters) {
    assert_int_equal(picture.width, width);
    assert_int_equal(picture.height, 32 * 16 / width);
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < width; x++) {
            char color = quarters[2 * (2 * y / picture.height) + 2 * x / width];
            const Pixel *pixel = picture_at(&picture, x, y);
            const int channels[] = {pixel->r, pixel->g, pixel->b};
            for (int i = 0; i < 3; i++)
                assert_true(abs(channels[i] - (color == 'w' || color == "rgb"[i] ? 255 : 0)) <= 3);
            assert_int_equal(pixel->a, 255);
        }
    }
}

static void every_format_gives_the_same_picture(void **state) {
    (void)state;
    for (size_t i = 0; i < LENGTH(COLORFUL); i++)
        assert_quarters(decoded(saved(COLORFUL[i])), 32, "rgbw");
    Picture grey = decoded(saved("grey.jpg"));
    assert_memory_equal(picture_at(&grey, 0, 0), (&(Pixel){76, 76, 76, 255}), sizeof(Pixel));
}

static void a_jpeg_is_turned_as_viewers_show_it(void **state) {
    (void)state;
    static const char *const shown[] = {"rgbw", "rgbw", "grwb", "wbgr", "bwrg",
                                        "rbgw", "brwg", "wgbr", "gwrb", "rgbw"};
    char exif[] = "\xff\xe1\0\x22"
                  "Exif\0\0MM\0*\0\0\0\x08\0\1\x01\x12\0\3\0\0\0\1\0?\0\0\0\0\0\0";
    char *orientation = memchr(exif, '?', sizeof exif);
    for (size_t number = 0; number < LENGTH(shown); number++) {
        *orientation = (char)number;
        assert_quarters(decoded(SPLICED(saved("baseline.jpg"), 2, 2, exif)),
                        number >= 5 && number <= 8 ? 16 : 32, shown[number]);
    }
}

/* A GIF's closing byte says nothing about its pixels. */
static void a_file_cut_off_anywhere_is_refused(void **state) {
    (void)state;
    for (size_t i = 0; i < LENGTH(COLORFUL); i++) {
        Bytes bytes = saved(COLORFUL[i]);
        for (size_t size = 0; size < bytes.size - (strstr(COLORFUL[i], ".gif") != NULL); size++)
            assert_refused(SPLICED(bytes, size, bytes.size, ""), "picture is ");
    }
}

static void a_jpeg_that_is_closed_early_is_refused(void **state) {
    (void)state;
    const Bytes files[] = {saved("baseline.jpg"), saved("progressive.jpg"), saved("cmyk.jpg")};
    for (size_t i = 0; i < LENGTH(files); i++)
        for (size_t size = 3; size < files[i].size - strlen(END_OF_IMAGE); size++)
            assert_refused(SPLICED(files[i], size, files[i].size, END_OF_IMAGE), "picture is ");
}

static void a_jpeg_with_a_corrupt_scan_is_refused(void **state) {
    (void)state;
    Bytes bytes = saved("baseline.jpg");
    assert_refused(SPLICED(bytes, bytes.size - 20, bytes.size - 10, ""), "Corrupt JPEG data");
    assert_refused(SPLICED(bytes, bytes.size - 20, bytes.size - 10, "\xff\0\xff\0\xff\0\xff\0"),
                   "Corrupt JPEG data");
}

static void data_must_fit_the_size_that_is_claimed(void **state) {
    (void)state;
    const char *reason = "its data does not fit its size";
    assert_refused(SPLICED(saved("rgb.bmp"), 18, 26, "\0\x40\0\0\0\x40\0\0"), reason);
    assert_refused(SPLICED(saved("runs.tga"), 12, 16, "\0\x40\0\x40"), reason);
    assert_refused(SPLICED(saved("plain.gif"), 6, 10, "\0\x40\0\x40"), reason);
    Bytes gif = SPLICED(saved("plain.gif"), 8, 9, "\x11");
    unsigned char *frame = memchr(gif.data, ',', gif.size);
    assert_non_null(frame);
    frame[7] = 0x11; /* its height: one row more than there is */
    assert_refused(gif, reason);
}

/* A frame of one pixel, in column `x`, and what becomes of it. */
#define FRAME(disposal, x, color)                                                                  \
    "\x21\xf9\4" disposal "\0\0\0\0," x "\0\0\0\1\0\1\0\0\2\2" color "\1\0"
#define KEPT "\4"
#define CLEARED "\x08"
#define UNDONE "\x0c"
#define RED "\x44"
#define BLUE "\x4c"

static void a_gif_plays_on_to_the_frame_asked_for(void **state) {
    (void)state;
    Bytes none = {(unsigned char *)"", 0};
    Bytes gif = SPLICED(none, 0, 0,
                        "GIF89a\2\0\1\0\x80\0\0\xff\0\0\0\0\xff" FRAME(KEPT, "\0", RED)
                            FRAME(UNDONE, "\0", BLUE) FRAME(CLEARED, "\1", BLUE)
                                FRAME(KEPT, "\0", BLUE) ";");
    static const char *const shown[] = {"r.", "r.", "b.", "rb", "b.", "b."};
    for (int frame = 0; frame < (int)LENGTH(shown); frame++) {
        int frames = 0;
        PictureFile file = {
            .path = "picture", .bytes = gif, .options.frame = frame, .frames = &frames};
        Picture picture;
        assert_true(decode_picture(&pool, &file, &picture));
        assert_int_equal(frames, 4);
        for (int x = 0; x < 2; x++) {
            Pixel pixel = picture.pixels[x];
            assert_int_equal(pixel.a == 0 ? '.' : pixel.r ? 'r' : 'b', shown[frame][x]);
        }
    }
}

static void a_gif_is_clear_around_its_frame(void **state) {
    (void)state;
    Bytes bytes = saved("plain.gif");
    bytes.data[8]++;    /* the canvas's height */
    bytes.data[11] = 1; /* its background colour */
    Picture picture = decoded(bytes);
    assert_int_equal(picture_at(&picture, 0, 15)->a, 255);
    assert_int_equal(picture_at(&picture, 0, 16)->a, 0);
}

static void what_cannot_be_read_is_named(void **state) {
    (void)state;
    Bytes none = {(unsigned char[]){0}, 0};
    assert_refused(none, "is empty");
    assert_refused(SPLICED(none, 0, 0, "<!DOCTYPE html><html><svg/>"), "a web page");
    assert_refused(SPLICED(none, 0, 0, "8BPS\0\1"), "(PSD)");
    assert_refused(SPLICED(none, 0, 0, "RIFF\x20\0\0\0WEBPVP8L"), "dwebp");
    assert_refused(SPLICED(saved("palette.bmp"), 30, 31, "\2"), "a run-length encoded BMP");
    assert_refused(SPLICED(saved("rgb.tga"), 17, 18, "\x30"), "from right to left");
}

static void a_name_in_the_wrong_case_is_put_right(void **state) {
    (void)state;
    Picture picture;
    assert_false(
        picture_read(&pool, SAMPLES_DIR "/../tests/Pictures/Plain.PNG", NOWHERE, &picture));
    assert_contains(error.message, "but there is " FOLDER "plain.png; letter case counts");
    assert_false(picture_read(&pool, FOLDER "absent.png", NOWHERE, &picture));
    assert_contains(error.message, "cannot read " FOLDER "absent.png");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_gives_the_same_picture),
        cmocka_unit_test(a_jpeg_is_turned_as_viewers_show_it),
        cmocka_unit_test(a_file_cut_off_anywhere_is_refused),
        cmocka_unit_test(a_jpeg_that_is_closed_early_is_refused),
        cmocka_unit_test(a_jpeg_with_a_corrupt_scan_is_refused),
        cmocka_unit_test(data_must_fit_the_size_that_is_claimed),
        cmocka_unit_test(a_gif_plays_on_to_the_frame_asked_for),
        cmocka_unit_test(a_gif_is_clear_around_its_frame),
        cmocka_unit_test(what_cannot_be_read_is_named),
        cmocka_unit_test(a_name_in_the_wrong_case_is_put_right),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
