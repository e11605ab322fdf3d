#include "render/badges.h"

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

static const char *needs_text(Pool *pool, const Names *names, const Requirement *needs) {
    const char *text = "";
    for (size_t i = 0; i < needs->count; i++)
        for (size_t j = 0; text && j < needs->items[i].count; j++) {
            Term term = needs->items[i].items[j];
            text = pool_format(pool, "%s%s%.0u%s%.*s", text,
                               j   ? ", "
                               : i ? "; "
                                   : "",
                               term.count > 1 ? term.count : 0, term.count > 1 ? "x " : "",
                               (int)intern_size(names, term.name),
                               (const char *)intern_key(names, term.name));
        }
    return text;
}

static Point cell_middle(const Scene *scene, const Annulus *bands, int ring, Point cell) {
    const Map *map = &scene->puzzle->rings[ring].map;
    Annulus band = scene->layers ? scene->layers->list.items[ring + 1].band : bands[ring];
    double depth = (band.outer - band.inner) * (cell.y + 0.5) / map->rows;
    return polar(ORIGIN, band.outer - depth, (cell.x + 0.5) / map->columns);
}

static Badge in_art(const Scene *scene, int layer, Point at, Badge badge) {
    badge.ring = scene->layers->list.items[layer].ring;
    badge.at = turned(at, scene->sheets->board.center, 0, ORIGIN);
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
    badge.text = puzzle->has_maps ? pool_format(pool, "%c", gate->letter)
                                  : needs_text(pool, &puzzle->names, &gate->needs);
    if (!badge.text)
        return false;
    if (!puzzle->has_maps)
        return PUSH(pool, *badges,
                    in_art(scene, scene->layers->gates.items[number].host, gate->at, badge));
    const Map *map = &puzzle->rings[gate->ring].map;
    for (int row = 0; row < map->rows; row++)
        for (int column = 0; column < map->columns; column++) {
            if (!begins_patch(map, row, column, gate->letter))
                continue;
            badge.at = cell_middle(scene, bands, gate->ring, (Point){column, row});
            if (!PUSH(pool, *badges, badge))
                return false;
        }
    return true;
}

static bool add_key(Pool *pool, const Scene *scene, const Annulus *bands, uint32_t number,
                    Badges *badges) {
    const Puzzle *puzzle = scene->puzzle;
    const Key *key = &puzzle->keys.items[number];
    Badge badge = {false, number, key->ring, .color = color_of(key->name)};
    Chars text = puzzle->has_maps ? (Chars){&key->letter, 1} : names_at(&puzzle->names, key->name);
    badge.text = pool_format(pool, "%.*s", (int)text.size, text.start);
    if (puzzle->has_maps)
        badge.at = cell_middle(scene, bands, key->ring, key->at);
    else
        badge = in_art(scene, scene->layers->keys.items[number].layer, key->at, badge);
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
