#include "puzzles/routes.h"

Point doorway_offset(const Doorway *door) {
    return polar(ORIGIN, door->radius, door->angle);
}

double doorway_angle(const Puzzle *puzzle, const Doorway *door, const Position *state) {
    return door->angle +
           (door->ring == BOARD ? 0 : ring_turn(&puzzle->rings[door->ring], state[door->ring]));
}

double doorways_overlap(const Puzzle *puzzle, const Doorway *a, const Doorway *b,
                        const Position *state) {
    double apart = remainder(doorway_angle(puzzle, a, state) - doorway_angle(puzzle, b, state), 1);
    return MIN((a->width + b->width) / 2 - fabs(apart), MIN(a->width, b->width));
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

bool route_takes(const DoorNumbers *route, uint32_t door) {
    for (size_t i = 0; i < route->count; i++)
        if (route->items[i] == door)
            return true;
    return false;
}
