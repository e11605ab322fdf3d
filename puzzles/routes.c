#include "puzzles/routes.h"

Point doorway_offset(const Doorway *door) {
    return polar((Point){0, 0}, door->radius, door->angle);
}

Cell doorway_cell(const Map *map, const Doorway *door) {
    return (Cell){(int)(door->angle * map->columns) % map->columns,
                  door->outer_edge ? 0 : map->rows - 1};
}

Point source_point(const Puzzle *puzzle, const Sheets *sheets, int ring, Point offset) {
    const Sheet *sheet = sheet_of_ring(sheets, ring);
    Region region = ring == BOARD ? (Region){0} : puzzle->rings[ring].region;
    return (Point){region.x + (sheet->center.x + offset.x) / sheet->scale,
                   region.y + (sheet->center.y + offset.y) / sheet->scale};
}
