#include "render/badges.h"
#include "puzzles/art/map_art.h"

/* Dark enough for white words, and unlike the tint, the route, the start and the goal. */
static const Pixel COLORS[] = {{200, 90, 0, 255},   {140, 60, 200, 255}, {0, 125, 125, 255},
                               {200, 40, 140, 255}, {105, 120, 0, 255},  {130, 80, 50, 255}};

static Pixel color_of(uint32_t name) {
    return COLORS[name % LENGTH(COLORS)];
}

static Pixel gate_color(const Gate *gate) {
    const Requirement *needs = &gate->needs;
    return color_of(needs->count && needs->items[0].count ? needs->items[0].items[0].name : 0);
}

static Badge at_point(const Scene *scene, int layer, Point at, Badge badge) {
    badge.ring = scene->layers->list.items[layer].ring;
    badge.at = point_minus(at, scene->sheets->board.center);
    return badge;
}

static Badge at_cell(const Scene *scene, const Annulus *bands, Point cell, Badge badge) {
    Annulus band =
        scene->layers ? scene->layers->list.items[badge.ring + 1].band : bands[badge.ring];
    badge.at = map_point(&scene->puzzle->rings[badge.ring].map, band, cell);
    badge.is_letter = true;
    return badge;
}

static bool begins_patch(const Map *map, int row, int column, char letter) {
    return map_cell(map, row, column) == letter &&
           (row == 0 || map_cell(map, row - 1, column) != letter) &&
           (column == 0 || map_cell(map, row, column - 1) != letter);
}

static bool add_gate(Pool *pool, const Scene *scene, const Annulus *bands, uint32_t number,
                     Badges *badges) {
    const Puzzle *puzzle = scene->puzzle;
    const Gate *gate = &puzzle->gates.items[number];
    Badge badge = {true, number, gate->ring, .color = gate_color(gate)};
    Text text = {0};
    if (gate->letter)
        text_append(&text, &gate->letter, 1);
    else
        requirement_write(&text, &puzzle->names, &gate->needs);
    if (!(badge.text = text_keep(&text, pool)))
        return false;
    if (!gate->letter)
        return PUSH(pool, *badges,
                    at_point(scene, scene->layers->gates.items[number].host, gate->at, badge));

    const Map *map = &puzzle->rings[gate->ring].map;
    for (int row = 0; row < map->rows; row++)
        for (int column = 0; column < map->columns; column++)
            if (begins_patch(map, row, column, gate->letter) &&
                !PUSH(pool, *badges, at_cell(scene, bands, (Point){column, row}, badge)))
                return false;
    return true;
}

static bool add_key(Pool *pool, const Scene *scene, const Annulus *bands, uint32_t number,
                    Badges *badges) {
    const Puzzle *puzzle = scene->puzzle;
    const Key *key = &puzzle->keys.items[number];
    Badge badge = {false, number, key->ring, .color = color_of(key->name)};
    Chars text = key->letter ? (Chars){&key->letter, 1} : names_at(&puzzle->names, key->name);
    badge.text = pool_format(pool, "%.*s", (int)text.size, text.start);
    badge = key->letter ? at_cell(scene, bands, key->at, badge)
                        : at_point(scene, scene->layers->keys.items[number].layer, key->at, badge);
    return badge.text && PUSH(pool, *badges, badge);
}

bool badges_list(Pool *pool, const Scene *scene, const Annulus *bands, Badges *badges) {
    *badges = (Badges){0};
    bool ok = true;
    for (uint32_t gate = 0; ok && gate < scene->puzzle->gates.count; gate++)
        ok = add_gate(pool, scene, bands, gate, badges);
    for (uint32_t key = 0; ok && key < scene->puzzle->keys.count; key++)
        ok = add_key(pool, scene, bands, key, badges);
    return ok;
}
