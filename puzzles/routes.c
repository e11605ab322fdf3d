#include "puzzles/routes.h"

#include <stdio.h>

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

ClockTime clock_time(double degrees) {
    enum { MINUTES_A_DEGREE = 2 };
    int minutes = (int)wrap(lround(degrees * MINUTES_A_DEGREE), 360L * MINUTES_A_DEGREE);
    ClockTime time;
    snprintf(time.text, sizeof time.text, "%d:%02d", minutes < 60 ? 12 : minutes / 60 % 12,
             minutes % 60);
    return time;
}

const char *waypoint_name(Pool *pool, const Puzzle *puzzle, Waypoint waypoint) {
    if (waypoint.is_gate)
        return pool_string(pool, puzzle->gates.items[waypoint.number].label);
    Chars name = names_at(&puzzle->names, puzzle->keys.items[waypoint.number].name);
    return pool_format(pool, "%.*s", (int)name.size, name.start);
}
