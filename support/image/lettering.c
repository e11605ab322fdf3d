#include "support/image/lettering.h"

#include "support/numbers.h"

#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_easy_font.h>

/* stb_easy_font gives each stroke of a letter as a box of four of these. */
typedef struct {
    float x, y, z;
    uint8_t color[4];
} Corner;

enum { MOST_STROKES = 32, DEGREE_SIGN = 1, DEGREE_WIDTH = 5 };

void picture_fill(Picture *picture, Region box, Pixel color) {
    for (int y = MAX(box.y, 0); y < MIN(box.y + box.height, picture->height); y++)
        for (int x = MAX(box.x, 0); x < MIN(box.x + box.width, picture->width); x++)
            *picture_at(picture, x, y) = color;
}

/* Moves past one character of UTF-8. False at the end of the line. */
static bool take_letter(const char **text, char letter[2]) {
    unsigned char first = (unsigned char)**text;
    if (first == '\0' || first == '\n')
        return false;
    letter[0] = (char)(first >= ' ' && first <= '~'  ? first
                       : strncmp(*text, "°", 2) == 0 ? DEGREE_SIGN
                                                     : '?');
    letter[1] = '\0';
    *text += chars_first((Chars){*text, strnlen(*text, 4)}, NULL);
    return true;
}

static int letter_width(char *letter) {
    return *letter == DEGREE_SIGN ? DEGREE_WIDTH : stb_easy_font_width(letter);
}

int lettering_width(const char *text, int scale) {
    int width = 0;
    for (char letter[2]; take_letter(&text, letter);)
        width += letter_width(letter) * scale;
    return width;
}

/* Where the first line ends. It has at least one letter. */
static const char *line_end(const char *text, int room) {
    const char *space = NULL, *end = text, *next = text;
    for (char letter[2]; take_letter(&next, letter); end = next) {
        space = *letter == ' ' && end != text ? end : space;
        if ((room -= letter_width(letter)) < 0 && end != text)
            return space ? space : end;
    }
    return end;
}

void lettering_wrap(Text *lines, const char *text, int width, int scale, int most_lines) {
    for (int left = most_lines; *text && left > 0; left--) {
        const char *end = line_end(text, width / scale);
        bool is_cut = left == 1 && *end;
        if (is_cut)
            end = line_end(text, width / scale - lettering_width("...", 1));
        text_append(lines, text, end - text);
        text_add(lines, is_cut ? "...\n" : "\n");
        text = end + (*end == ' ' || *end == '\n');
    }
}

static void draw_stroke(Picture *picture, const Pen *pen, Region stroke) {
    Region box = {.x = pen->x + stroke.x * pen->scale,
                  .y = pen->y + stroke.y * pen->scale,
                  .width = stroke.width * pen->scale,
                  .height = stroke.height * pen->scale};
    picture_fill(picture, box, pen->color);
}

static void draw_letter(Picture *picture, const Pen *pen, char *letter) {
    /* The font has no degree sign, so it is four dashes. */
    static const Region ring[] = {{.x = 1, .width = 2, .height = 1},
                                  {.y = 1, .width = 1, .height = 2},
                                  {.x = 3, .y = 1, .width = 1, .height = 2},
                                  {.x = 1, .y = 3, .width = 2, .height = 1}};
    if (*letter == DEGREE_SIGN) {
        for (size_t i = 0; i < LENGTH(ring); i++)
            draw_stroke(picture, pen, ring[i]);
        return;
    }
    Corner strokes[MOST_STROKES][4] = {0};
    int count = stb_easy_font_print(0, 0, letter, NULL, strokes, sizeof strokes);
    for (int i = 0; i < count; i++) {
        Corner from = strokes[i][0], to = strokes[i][2];
        draw_stroke(picture, pen,
                    (Region){(int)from.x, (int)from.y, (int)(to.x - from.x), (int)(to.y - from.y),
                             NOWHERE});
    }
}

const char *lettering_write(Picture *picture, Pen *pen, const char *text) {
    for (char letter[2]; take_letter(&text, letter);) {
        int next = pen->x + letter_width(letter) * pen->scale;
        if (next <= pen->right)
            draw_letter(picture, pen, letter);
        pen->x = next;
    }
    return text + (*text == '\n');
}
