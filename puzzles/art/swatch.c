#include "puzzles/art/swatch.h"

#include <string.h>

bool sheet_has_wall(const Sheet *sheet, Point offset) {
    Cell cell = cell_under(point_plus(sheet->center, offset));
    return mask_has(&sheet->walls, cell.x, cell.y);
}

Swatch swatch_at(const Sheet *sheet, Point offset) {
    Point at = point_plus(sheet->center, offset);
    Pixel sorted = picture_sample(&sheet->picture, at);
    Pixel shown =
        sheet->shown.pixels
            ? picture_sample(&sheet->shown, (Point){at.x / sheet->scale, at.y / sheet->scale})
            : sorted;
    return (Swatch){
        {shown.r * shown.a / 255, shown.g * shown.a / 255, shown.b * shown.a / 255, shown.a},
        sheet_has_wall(sheet, offset),
        MIN(shown.a, sorted.a)};
}

double swatch_mismatch(Swatch a, Swatch b) {
    int red = a.color.r - b.color.r, green = a.color.g - b.color.g, blue = a.color.b - b.color.b;
    int alpha = a.color.a - b.color.a;
    return MIN((red * red + green * green + blue * blue + alpha * alpha) / (160.0 * 160), 1);
}

bool swatch_can_cover(Swatch wall, Swatch floor) {
    return wall.cover > 0 && wall.cover + 16 >= floor.cover;
}

double sheet_wall_run(const Sheet *sheet, Point from, Point way, double most) {
    const double step = 0.25;
    int steps = 1;
    while (steps * step < most && sheet_has_wall(sheet, (Point){from.x + way.x * steps * step,
                                                                from.y + way.y * steps * step}))
        steps++;
    return (steps - 0.5) * step;
}

void few_colors_add(FewColors *colors, Pixel color) {
    if (!are_few(colors))
        return;
    for (size_t i = 0; i < colors->count; i++)
        if (memcmp(&colors->seen[i], &color, sizeof color) == 0)
            return;
    if (colors->count < LENGTH(colors->seen))
        colors->seen[colors->count] = color;
    colors->count++;
}
