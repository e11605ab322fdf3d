#include "render/contact_sheet.h"

#include "render/paint.h"
#include "support/image/lettering.h"

#include <string.h>

enum { GUTTER = 24, TITLE_SCALE = 3, CAPTION_SCALE = 2, WIDEST_CAPTION = 640, MOST_IN_ONE_ROW = 3 };

static const Pixel CARD = {255, 255, 255, 255};
static const Pixel INK = {24, 28, 36, 255};
static const Pixel FAINT_INK = {92, 100, 114, 255};

/* Of the pixels that fall in one pixel of the copy. */
static Pixel average(const Picture *picture, const Picture *small, int x, int y) {
    int left = x * picture->width / small->width, right = (x + 1) * picture->width / small->width;
    int top = y * picture->height / small->height;
    int bottom = (y + 1) * picture->height / small->height;
    return paint_average(picture, (Region){left, top, right - left, .height = bottom - top});
}

bool picture_shrink(Pool *pool, const Picture *picture, int side, Picture *small) {
    int longer = MAX(MAX(picture->width, picture->height), side);
    if (!picture_new(pool, MAX(picture->width * side / longer, 1),
                     MAX(picture->height * side / longer, 1), small))
        return false;
    for (int y = 0; y < small->height; y++)
        for (int x = 0; x < small->width; x++)
            *picture_at(small, x, y) = average(picture, small, x, y);
    return true;
}

typedef struct {
    int width, picture_height, caption_lines;
} Slot;

static void make_room(Slot *slot, const Picture *picture, const char *caption) {
    slot->width = MAX(slot->width, picture->width);
    slot->picture_height = MAX(slot->picture_height, picture->height);
    for (int lines = 1; *caption; lines++) {
        slot->width =
            MAX(slot->width, MIN(lettering_width(caption, CAPTION_SCALE), WIDEST_CAPTION));
        slot->caption_lines = MAX(slot->caption_lines, lines);
        caption += strcspn(caption, "\n");
        caption += *caption == '\n';
    }
}

static void place(Picture *sheet, Cell corner, Slot slot, const Picture *picture,
                  const char *caption) {
    paint_picture(sheet, corner.x, corner.y, picture);
    Pen pen = {.y = corner.y + slot.picture_height + GUTTER / 2,
               .right = corner.x + slot.width,
               .scale = CAPTION_SCALE,
               .color = INK};
    for (; *caption; pen.y += LETTER_LINE * CAPTION_SCALE, pen.color = FAINT_INK) {
        pen.x = corner.x;
        caption = lettering_write(sheet, &pen, caption);
    }
}

bool contact_sheet(Pool *pool, const char *title, const Panel *panels, size_t count, int side,
                   Picture *sheet) {
    int columns = count <= MOST_IN_ONE_ROW ? MAX((int)count, 1) : (int)ceil(sqrt((double)count));
    return contact_sheet_in(pool, title, panels, count, side, columns, sheet);
}

bool contact_sheet_in(Pool *pool, const char *title, const Panel *panels, size_t count, int side,
                      int columns, Picture *sheet) {
    Picture *small = NEW(pool, Picture, count);
    if (!small)
        return false;
    Slot slot = {0};
    for (size_t i = 0; i < count; i++) {
        if (!picture_shrink(pool, &panels[i].picture, side, &small[i]))
            return false;
        make_room(&slot, &small[i], panels[i].caption);
    }
    int rows = ((int)count + columns - 1) / columns;
    int top = GUTTER + (title ? LETTER_LINE * TITLE_SCALE + GUTTER / 2 : 0);
    Cell pitch = {slot.width + GUTTER,
                  slot.picture_height + slot.caption_lines * LETTER_LINE * CAPTION_SCALE + GUTTER};
    int title_width = title ? MIN(lettering_width(title, TITLE_SCALE), 2 * WIDEST_CAPTION) : 0;
    int width = GUTTER + MAX(columns * pitch.x, title_width + GUTTER);
    if (!picture_new(pool, width, top + rows * pitch.y, sheet))
        return false;

    picture_fill(sheet, (Region){.width = sheet->width, .height = sheet->height}, CARD);
    if (title)
        lettering_write(sheet, &(Pen){GUTTER, GUTTER, width - GUTTER, TITLE_SCALE, INK}, title);
    for (int i = 0; i < (int)count; i++)
        place(sheet, (Cell){GUTTER + i % columns * pitch.x, top + i / columns * pitch.y}, slot,
              &small[i], panels[i].caption);
    return true;
}
