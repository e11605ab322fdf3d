#include "tests/styles/drawing.h"

#include "tests/styles/bitmap.h"

/* The canvas for art that reaches `radius` from the centre. */
static DrawnPicture crop(Random *random, const Style *style, double radius) {
    int side = (int)ceil(2 * radius) + (style->has[TIGHT] ? 0 : 16 + random_below(random, 30));
    DrawnPicture picture = {.width = side, .height = side, .center = {side / 2.0, side / 2.0}};
    if (!style->has[LOPSIDED])
        return picture;
    int wider = 10 + random_below(random, 60), taller = 10 + random_below(random, 30);
    picture.width += wider;
    picture.height += taller;
    picture.center.x += chance(random, 0.5) ? wider - tenths(random, 0, 1) : 0;
    picture.center.y += chance(random, 0.5) ? taller - tenths(random, 0, 1) : 0;
    return picture;
}

static bool paint(Pool *pool, Painter painter, const DrawnPicture *picture, Bitmap *bitmap) {
    double scale = painter.is_mask ? 1 : painter.style->scale;
    Bitmap first;
    if (!bitmap_new(pool, (int)lround(picture->width * scale), (int)lround(picture->height * scale),
                    &first))
        return false;
    double across = (double)picture->width / first.width;
    double down = (double)picture->height / first.height;
    painter.pixel = across;
    for (int y = 0; y < first.height; y++)
        for (int x = 0; x < first.width; x++)
            first.colors[y * first.width + x] =
                painter_color(&painter, (Point){(x + 0.5) * across - picture->center.x,
                                                (y + 0.5) * down - picture->center.y});
    *bitmap = first;
    return scale == 1 || (bitmap_new(pool, picture->width, picture->height, bitmap) &&
                          bitmap_resample(pool, &first, painter.style->filter, bitmap));
}

static bool save(Error *error, Painter painter, const DrawnPicture *picture, const char *path) {
    Pool pool = {.error = error};
    Bitmap bitmap;
    int quality = painter.style->has[JPEG] && !painter.is_mask ? painter.style->quality : 0;
    bool ok = path && paint(&pool, painter, picture, &bitmap) &&
              bitmap_save(&pool, &bitmap, quality, path);
    pool_free(&pool);
    return ok;
}

static bool draw_part(Pool *pool, Drawing *drawing, int part, const char *name,
                      DrawnPicture *picture) {
    const Style *style = &drawing->style;
    Painter painter = {.design = &drawing->design,
                       .style = style,
                       .part = part,
                       .band = part_band(&drawing->design, style, part),
                       .floor = &drawing->floor};
    picture->path =
        pool_format(pool, "%s%s.%s", drawing->stem, name, style->has[JPEG] ? "jpg" : "png");
    if (!save(pool->error, painter, picture, picture->path))
        return false;
    if (!style->has[MASKS])
        return true;
    painter.is_mask = true;
    picture->mask_path = pool_format(pool, "%s%s.mask.png", drawing->stem, name);
    return save(pool->error, painter, picture, picture->mask_path);
}

static bool draw_sprites(Pool *pool, Drawing *drawing, DrawnPicture whole) {
    static const char *const names[MOST_RINGS] = {"-1", "-2", "-3", "-4"};
    const Style *style = &drawing->style;
    bool trimmed = style->has[TIGHT] || chance(&drawing->random, 0.5);
    for (int ring = 0; ring < drawing->design.ring_count; ring++) {
        double radius = part_band(&drawing->design, style, ring).outer + part_overhang(style);
        drawing->sprites[ring] = trimmed ? crop(&drawing->random, style, radius) : whole;
        if (!draw_part(pool, drawing, ring, names[ring], &drawing->sprites[ring]))
            return false;
    }
    return true;
}

bool drawing_make(Pool *pool, int seed, const char *folder, Drawing *drawing) {
    *drawing = (Drawing){.random = {(uint64_t)seed},
                         .stem = pool_format(pool, "%s/%d", folder, seed),
                         .floor = {255, 255, 0}};
    if (!drawing->stem)
        return false;
    const Style *style = &drawing->style;
    do
        drawing->style = style_choose(&drawing->random);
    while (!design_choose(&drawing->random, style, &drawing->design));
    DrawnPicture whole =
        crop(&drawing->random, style, design_radius(&drawing->design) + part_overhang(style));
    drawing->board = whole;
    if (style->has[FLAT])
        return draw_part(pool, drawing, ALL_PARTS, "", &drawing->board);
    return draw_sprites(pool, drawing, whole) &&
           (!style->has[ON_BOARD] ||
            draw_part(pool, drawing, drawing->design.ring_count, "-board", &drawing->board));
}
