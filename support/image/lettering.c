#include "support/image/lettering.h"

#include "support/numbers.h"

#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_easy_font.h>

/* stb_easy_font gives each stroke of a letter as a box of four of these. */
typedef struct {
    float x, y, z;
    uint8_t color[4];
} Corner;

enum { MOST_STROKES = 32 };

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
    letter[0] = (char)(first >= ' ' && first <= '~' ? first : '?');
    letter[1] = '\0';
    *text += chars_first((Chars){*text, strnlen(*text, 4)}, NULL);
    return true;
}

int lettering_width(const char *text, int scale) {
    int width = 0;
    for (char letter[2]; take_letter(&text, letter);)
        width += stb_easy_font_width(letter) * scale;
    return width;
}

static void draw_letter(Picture *picture, const Pen *pen, char *letter) {
    Corner strokes[MOST_STROKES][4] = {0};
    int count = stb_easy_font_print(0, 0, letter, NULL, strokes, sizeof strokes);
    for (int i = 0; i < count; i++) {
        Corner from = strokes[i][0], to = strokes[i][2];
        Region box = {.x = pen->x + (int)from.x * pen->scale,
                      .y = pen->y + (int)from.y * pen->scale,
                      .width = (int)(to.x - from.x) * pen->scale,
                      .height = (int)(to.y - from.y) * pen->scale};
        picture_fill(picture, box, pen->color);
    }
}

const char *lettering_write(Picture *picture, Pen *pen, const char *text) {
    for (char letter[2]; take_letter(&text, letter);) {
        int next = pen->x + lettering_width(letter, pen->scale);
        if (next <= pen->right)
            draw_letter(picture, pen, letter);
        pen->x = next;
    }
    return text + (*text == '\n');
}
