/* A puzzle's art for the page: pictures as PNG pieces, and maps as their rows. */
#include "report/html/drawing.h"

#include "puzzles/art/map_art.h"
#include "render/cutouts.h"
#include "report/values.h"
#include "support/base64.h"

#include <omp.h>

enum {
    MOST_SIDE = 2048,
    MAP_SIDE = 900,
    /* Beyond either, walls would be finer than a screen's pixels, and slow to turn. */
    MOST_MAP_ROWS = 1000,
    MOST_MAP_CELLS = 400000
};

typedef struct {
    Text *out;
    Pool *pool;
    size_t count;
} Pieces;

void drawing_add_key(Text *out, const Result *result, const Position *state) {
    for (int ring = 0; ring < result->ring_count; ring++)
        text_format(out, "%s%d", ring == 0 ? "" : ", ", state[ring]);
}

static void add_groups(Text *out, const Result *result, size_t limit) {
    const Finding *unwanted = &result->findings[RINGPROOF_UNWANTED];
    text_add(out, "\"group_of\":{");
    for (size_t i = 0; i < finding_shown(unwanted, limit); i++) {
        text_add(out, i == 0 ? "\"" : ",\"");
        drawing_add_key(out, result, unwanted->listed.items[i].positions);
        text_format(out, "\":%u", (unsigned)result->routes.group_of[i]);
    }
    text_add(out, "}");
}

static json_t *box_value(Point corner, Point size) {
    return json_pack("[ffff]", corner.x, corner.y, size.x, size.y);
}

static bool add_cutout(void *user, const Cutout *cutout) {
    Pieces *pieces = user;
    const Picture *picture = &cutout->picture;
    Bytes png;
    if (!picture_encode_png(pieces->pool, picture, &png))
        return false;
    text_format(pieces->out, "%s{\"ring\":%d,\"box\":", pieces->count++ ? ",\n" : "", cutout->ring);
    Point size = {picture->width * cutout->step, picture->height * cutout->step};
    values_write(pieces->out, box_value(cutout->corner, size), JSON_COMPACT);
    text_add(pieces->out, ",\"png\":\"");
    text_add_base64(pieces->out, png.data, png.size);
    text_add(pieces->out, "\"}");
    pool_drop(pieces->pool, png.data);
    return true;
}

static int rows_of(const Puzzle *puzzle) {
    int rows = 0;
    for (int i = 0; i < puzzle->ring_count; i++)
        rows += puzzle->rings[i].map.rows;
    return rows;
}

static bool has_too_many_cells(const Puzzle *puzzle) {
    size_t cells = 0;
    for (int i = 0; i < puzzle->ring_count; i++)
        cells += (size_t)puzzle->rings[i].map.rows * puzzle->rings[i].map.columns;
    return cells > MOST_MAP_CELLS || rows_of(puzzle) > MOST_MAP_ROWS;
}

static json_t *maps_value(const Puzzle *puzzle) {
    if (!puzzle->has_maps || has_too_many_cells(puzzle))
        return json_null();
    json_t *maps = json_array();
    for (int i = 0; i < puzzle->ring_count; i++) {
        const Map *map = &puzzle->rings[i].map;
        json_t *rows = json_array();
        for (size_t row = 0; row < (size_t)map->rows; row++)
            rows = values_append(rows, json_stringn(&map->cells[row * map->columns], map->columns));
        maps = values_append(maps, rows);
    }
    return maps;
}

static json_t *badge_value(const Layout *layout, const Badge *badge) {
    Text text = {0};
    text_add_unicode(&text, badge->text);
    const Gate *gate = badge->is_gate ? &layout->scene.puzzle->gates.items[badge->number] : NULL;
    const Layers *layers = layout->scene.layers;
    Annulus band = gate && layers ? layers->gates.items[badge->number].layer.band : (Annulus){0};
    json_t *value = json_pack("{si s[ff] s[iii] ss so sf s[ff]}", "ring", badge->ring, "at",
                              badge->at.x, badge->at.y, "color", badge->color.r, badge->color.g,
                              badge->color.b, "text", text.failed ? NULL : text_string(&text),
                              "gate", gate ? json_integer(badge->number) : json_null(), "radius",
                              gate ? gate->radius : 0.0, "band", band.inner,
                              MIN(band.outer, layout->size.x + layout->size.y));
    text_free(&text);
    return value;
}

static void add_badges(Text *out, const Layout *layout) {
    json_t *badges = json_array();
    for (size_t i = 0; i < layout->badges.count; i++)
        badges = values_append(badges, badge_value(layout, &layout->badges.items[i]));
    text_add(out, ",\n\"badges\":");
    values_write(out, badges, JSON_COMPACT | JSON_REAL_PRECISION(6));
}

static bool add_art(Text *out, const Layout *layout) {
    const Puzzle *puzzle = layout->scene.puzzle;
    json_t *bands = json_array();
    for (int i = 0; i < puzzle->ring_count; i++)
        bands =
            values_append(bands, json_pack("[ff]", layout->bands[i].inner, layout->bands[i].outer));
    text_add(out, "{");
    values_write(out,
                 json_pack("{so so so}", "box", box_value(layout->corner, layout->size), "bands",
                           bands, "maps", maps_value(puzzle)),
                 JSON_COMPACT | JSON_EMBED);
    add_badges(out, layout);
    text_add(out, ",\n\"cutouts\":[");
    Pieces pieces = {out, layout->pool, 0};
    if (!puzzle->has_maps &&
        !cutouts_each(layout->pool, &layout->scene, MOST_SIDE, add_cutout, &pieces))
        return false;
    text_add(out, "],\n");
    bool ok = drawing_add_ways(out, layout);
    text_add(out, "}");
    return ok;
}

static void take_layers(Layout *layout, const Layers *layers) {
    layout->scene.layers = layers;
    Point center = scene_center(&layout->scene);
    layout->corner = (Point){-center.x, -center.y};
    layout->size = (Point){layers->width, layers->height};
}

/* The page draws maps as outlines, so it needs no pixels but to trace routes in. */
static bool lay_out_maps(Layout *layout, Layers *layers) {
    const Puzzle *puzzle = layout->scene.puzzle;
    Annulus *bands = NEW(layout->pool, Annulus, puzzle->ring_count);
    if (!bands)
        return false;
    layout->bands = bands;
    if (map_art_draw(layout->pool, puzzle, (MapArtSize){.least_side = MAP_SIDE},
                     layout->scene.threads, layers)) {
        for (int i = 0; i < puzzle->ring_count; i++)
            bands[i] = layers->list.items[i + 1].band;
        take_layers(layout, layers);
        return true;
    }
    double radius = 0.1 * MAP_SIDE, row_height = 0.37 * MAP_SIDE / rows_of(puzzle);
    for (int i = 0; i < puzzle->ring_count; radius = bands[i++].outer)
        bands[i] = (Annulus){radius, radius + puzzle->rings[i].map.rows * row_height};
    layout->corner = (Point){-0.5 * MAP_SIDE, -0.5 * MAP_SIDE};
    layout->size = (Point){MAP_SIDE, MAP_SIDE};
    return layout->pool->error->kind == RINGPROOF_WRONG_ENGINE;
}

static bool has_same_rings(const Puzzle *puzzle, const Result *result) {
    bool same = puzzle->ring_count == result->ring_count;
    for (int i = 0; same && i < puzzle->ring_count; i++)
        same = puzzle->rings[i].positions == result->rings[i].positions;
    return same;
}

static bool draw(Text *out, Layout layout, const char **note) {
    const Puzzle *puzzle = &layout.handle->puzzle;
    if (!has_same_rings(puzzle, layout.result))
        return REFUSE(layout.pool->error, (Source){.file = puzzle->file},
                      "its rings have changed since it was checked; check it again");
    layout.scene = (Scene){.puzzle = puzzle, .threads = omp_get_max_threads()};
    Layers map_layers;
    if (!puzzle->has_maps) {
        layout.scene.sheets = &layout.handle->sheets;
        layout.bands = layout.handle->sheets.bands;
        take_layers(&layout, &layout.handle->layers);
    } else if (!lay_out_maps(&layout, &map_layers)) {
        return false;
    } else if (has_too_many_cells(puzzle)) {
        *note = "These maps are too large to draw, so each ring is shown as a plain band.";
    }
    return badges_list(layout.pool, &layout.scene, layout.bands, &layout.badges) &&
           add_art(out, &layout);
}

void drawing_add(Text *out, const ringproof_outcome *outcome, size_t limit) {
    if (!outcome->result) {
        text_add(out, "{\"art\":null,\"note\":null,\"group_of\":{}}");
        return;
    }
    Error error = {0};
    Pool pool = {.error = &error};
    Text art = {0}, note = {0};
    const char *remark = "";
    ringproof_puzzle *handle = ringproof_open(outcome->file, &error);
    Layout layout = {.pool = &pool, .handle = handle, .result = outcome->result, .limit = limit};
    bool drawn = handle && draw(&art, layout, &remark);
    out->failed |= !drawn && error.kind == RINGPROOF_OUT_OF_MEMORY;
    text_add(&note, drawn ? remark : "There is no picture: ");
    text_add_unicode(&note, drawn ? "" : error.message);

    text_add(out, "{\"art\":");
    text_add(out, drawn ? text_string(&art) : "null");
    text_add(out, ",\n\"note\":");
    values_write(out, note.length ? json_string(text_string(&note)) : json_null(), JSON_ENCODE_ANY);
    text_add(out, ",");
    add_groups(out, outcome->result, limit);
    text_add(out, "}");
    text_free_part(out, &art);
    text_free_part(out, &note);
    pool_free(&pool);
    ringproof_close(handle);
}
