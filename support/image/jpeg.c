/* JPEG, through libjpeg: stb_image paints over missing and corrupt scan data without a word. */
#include "support/image/decode.h"
#include "support/numbers.h"

#include <libexif/exif-data.h>
#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>
/* It needs jpeglib.h first. */
#include <jerror.h>

enum { EXIF_MARKER = JPEG_APP0 + 1, LONGEST_MARKER = 0xffff, CMYK_SIZE = 4 };

typedef struct {
    Pool *pool;
    const PictureFile *file;
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    jmp_buf stop;
} Reader;

/* What takes a stored pixel to where a viewer shows it: first the swap, then the flips. */
typedef struct {
    bool swap_axes, flip_x, flip_y;
} Orientation;

/* By EXIF's number. */
static const Orientation ORIENTATIONS[] = {
    [2] = {.flip_x = true},
    [3] = {.flip_x = true, .flip_y = true},
    [4] = {.flip_y = true},
    [5] = {.swap_axes = true},
    [6] = {.swap_axes = true, .flip_x = true},
    [7] = {.swap_axes = true, .flip_x = true, .flip_y = true},
    [8] = {.swap_axes = true, .flip_y = true},
};

static void stop_reading(j_common_ptr jpeg) {
    Reader *reader = jpeg->client_data;
    Error *error = reader->pool->error;
    int code = jpeg->err->msg_code;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    if (code == JERR_OUT_OF_MEMORY)
        out_of_memory(error);
    else if (code == JERR_BAD_PRECISION || code == JERR_SOF_UNSUPPORTED)
        decode_refuse_feature(error, reader->file, "a rare kind of JPEG");
    else
        decode_refuse_damage(error, reader->file, code == JWRN_JPEG_EOF ? CUT_OFF : message);
    longjmp(reader->stop, 1);
}

/* After a warning libjpeg would make up what it could not read. A few say nothing of the pixels. */
static void stop_at_damage(j_common_ptr jpeg, int level) {
    const Reader *reader = jpeg->client_data;
    int code = jpeg->err->msg_code;
    bool is_padded_header = code == JWRN_EXTRANEOUS_DATA && reader->jpeg.input_scan_number == 0;
    if (level < 0 && !is_padded_header && code != JWRN_JFIF_MAJOR && code != JWRN_NOT_SEQUENTIAL)
        stop_reading(jpeg);
}

/* 0 if the marker holds none. */
static unsigned orientation_in(jpeg_saved_marker_ptr marker) {
    ExifData *exif = exif_data_new_from_data(marker->data, marker->data_length);
    if (!exif)
        return 0;
    const ExifEntry *entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    bool is_sound = entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= sizeof(ExifShort);
    unsigned number = is_sound ? exif_get_short(entry->data, exif_data_get_byte_order(exif)) : 0;
    exif_data_unref(exif);
    return number;
}

static Orientation orientation_of(j_decompress_ptr jpeg) {
    unsigned number = 0;
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker && !number; marker = marker->next)
        number = orientation_in(marker);
    return ORIENTATIONS[number < LENGTH(ORIENTATIONS) ? number : 0];
}

static Pixel *shown_at(const Picture *picture, Orientation orientation, int column, int row) {
    int x = orientation.swap_axes ? row : column;
    int y = orientation.swap_axes ? column : row;
    return picture_at(picture, orientation.flip_x ? picture->width - 1 - x : x,
                      orientation.flip_y ? picture->height - 1 - y : y);
}

static Pixel pixel_of(j_decompress_ptr jpeg, const JSAMPLE *samples) {
    if (jpeg->out_color_space == JCS_RGB)
        return (Pixel){samples[0], samples[1], samples[2], UINT8_MAX};
    /* Adobe's files store the light that each ink leaves, and others the ink. */
    int light[CMYK_SIZE];
    for (int i = 0; i < CMYK_SIZE; i++)
        light[i] = jpeg->saw_Adobe_marker ? samples[i] : UINT8_MAX - samples[i];
    return (Pixel){light[0] * light[3] / UINT8_MAX, light[1] * light[3] / UINT8_MAX,
                   light[2] * light[3] / UINT8_MAX, UINT8_MAX};
}

/* A file that is closed between two scans draws no warning, only a blurred or colourless maze. */
static bool has_every_scan(j_decompress_ptr jpeg) {
    for (int channel = 0; channel < jpeg->num_components; channel++) {
        if (!jpeg->comp_info[channel].quant_table)
            return false;
        for (int i = 0; jpeg->progressive_mode && i < DCTSIZE2; i++)
            if (jpeg->coef_bits[channel][i] != 0)
                return false;
    }
    return true;
}

static void read_rows(j_decompress_ptr jpeg, Orientation orientation, Picture *picture) {
    JSAMPARRAY row = jpeg->mem->alloc_sarray((j_common_ptr)jpeg, JPOOL_IMAGE,
                                             jpeg->output_width * jpeg->output_components, 1);
    for (int y = 0; y < (int)jpeg->output_height; y++) {
        jpeg_read_scanlines(jpeg, row, 1);
        for (int x = 0; x < (int)jpeg->output_width; x++)
            *shown_at(picture, orientation, x, y) =
                pixel_of(jpeg, *row + (size_t)x * jpeg->output_components);
    }
}

static bool read_pixels(Reader *reader, Picture *picture) {
    j_decompress_ptr jpeg = &reader->jpeg;
    const PictureFile *file = reader->file;
    jpeg_create_decompress(jpeg);
    jpeg_mem_src(jpeg, file->bytes.data, file->bytes.size);
    jpeg_save_markers(jpeg, EXIF_MARKER, LONGEST_MARKER);
    jpeg_read_header(jpeg, TRUE);
    /* There, data may end early by design, so nothing would show that it was cut. */
    if (jpeg->arith_code)
        return decode_refuse_feature(reader->pool->error, file, "a JPEG with arithmetic coding");

    Orientation orientation = orientation_of(jpeg);
    JDIMENSION sides[2] = {jpeg->image_width, jpeg->image_height};
    if (!decode_begin(reader->pool, file, sides[orientation.swap_axes],
                      sides[!orientation.swap_axes], picture))
        return false;
    jpeg->out_color_space = jpeg->num_components == CMYK_SIZE ? JCS_CMYK : JCS_RGB;
    jpeg_start_decompress(jpeg);
    if (!has_every_scan(jpeg))
        return decode_refuse_damage(reader->pool->error, file, "its last scans are missing");
    read_rows(jpeg, orientation, picture);
    return jpeg_finish_decompress(jpeg);
}

/* A function of its own, so that the jump crosses no variable that is needed afterwards. */
static bool try_reading(Reader *reader, Picture *picture) {
    if (setjmp(reader->stop))
        return false;
    return read_pixels(reader, picture);
}

bool decode_jpeg(Pool *pool, const PictureFile *file, Picture *picture) {
    Reader reader = {.pool = pool, .file = file};
    reader.jpeg.client_data = &reader;
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.errors.error_exit = stop_reading;
    reader.errors.emit_message = stop_at_damage;
    bool ok = try_reading(&reader, picture);
    jpeg_destroy_decompress(&reader.jpeg);
    return ok;
}
