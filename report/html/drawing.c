/* A puzzle's art for the page: pictures as PNG pieces, and maps as their rows. */
#include "report/html/drawing.h"

#include "render/cutouts.h"
#include "render/sequence_picture.h"
#include "report/sequences.h"
#include "report/values.h"
#include "support/base64.h"

enum {
    MOST_SIDE = 2048,
    /* Beyond either, walls would be finer than a screen's pixels, and slow to turn. */
    MOST_MAP_ROWS = 1000,
    MOST_MAP_CELLS = 400000
};

typedef struct {
    Pool *pool;
    json_t *list;
} Cutouts;

StateWords drawing_key(const Result *result, const Position *state) {
    StateWords words = state_words(state, result->rings, result->ring_count), key;
    snprintf(key.text, sizeof key.text, "%.*s", (int)strlen(words.text) - 2, words.text + 1);
    return key;
}

static json_t *groups_value(const Result *result, size_t limit) {
    json_t *groups = json_object();
    for (size_t i = 0; i < finding_shown(&result->findings[RINGPROOF_UNWANTED], limit); i++) {
        const Position *state = result->findings[RINGPROOF_UNWANTED].listed.items[i].positions;
        groups = values_set(groups, drawing_key(result, state).text,
                            json_integer(result->routes.group_of[i]));
    }
    return groups;
}

static json_t *box_value(Point corner, Point size) {
    return json_pack("[ffff]", corner.x, corner.y, size.x, size.y);
}

static bool add_cutout(void *user, const Cutout *cutout) {
    Cutouts *cutouts = user;
    const Picture *picture = &cutout->picture;
    SCOPED Pool scratch = pool_scratch(cutouts->pool);
    Bytes png;
    if (!picture_encode_png(&scratch, picture, &png))
        return false;
    Text encoded = {0};
    text_add_base64(&encoded, png.data, png.size);
    Point size = {picture->width * cutout->step, picture->height * cutout->step};
    cutouts->list = values_append(cutouts->list, json_pack("{si so so}", "ring", cutout->ring,
                                                           "box", box_value(cutout->corner, size),
                                                           "png", text_value(&encoded)));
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
    if (rows_of(puzzle) == 0 || has_too_many_cells(puzzle))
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

static json_t *badge_value(const Drawing *drawing, const Badge *badge) {
    const Gate *gate = badge->is_gate ? &drawing->scene.puzzle->gates.items[badge->number] : NULL;
    const Layers *layers = drawing->scene.layers;
    Annulus band = gate && layers ? layers->gates.items[badge->number].layer.band : (Annulus){0};
    return json_pack("{si s[ff] s[iii] so so sf s[ff]}", "ring", badge->ring, "at", badge->at.x,
                     badge->at.y, "color", badge->color.r, badge->color.g, badge->color.b, "text",
                     string_value(badge->text), "gate",
                     gate ? json_integer(badge->number) : json_null(), "radius",
                     gate ? gate->radius : 0.0, "band", band.inner,
                     MIN(band.outer, drawing->size.x + drawing->size.y));
}

static json_t *art_value(const Drawing *drawing) {
    const Puzzle *puzzle = drawing->scene.puzzle;
    Cutouts cutouts = {drawing->pool, json_array()};
    if (drawing->scene.sheets &&
        !cutouts_each(drawing->pool, &drawing->scene, MOST_SIDE, add_cutout, &cutouts)) {
        json_decref(cutouts.list);
        return NULL;
    }
    json_t *bands = json_array(), *badges = json_array();
    for (int i = 0; i < puzzle->ring_count; i++)
        bands = values_append(bands,
                              json_pack("[ff]", drawing->bands[i].inner, drawing->bands[i].outer));
    for (size_t i = 0; i < drawing->badges.count; i++)
        badges = values_append(badges, badge_value(drawing, &drawing->badges.items[i]));
    json_t *art =
        json_pack("{so so so so so}", "box", box_value(drawing->corner, drawing->size), "bands",
                  bands, "maps", maps_value(puzzle), "badges", badges, "cutouts", cutouts.list);
    return values_join(art, drawing_routes(drawing));
}

/* The page draws maps as outlines, so it needs no pixels but to trace routes in. */
static bool lay_out(Drawing *drawing) {
    const Scene *scene = &drawing->scene;
    const Puzzle *puzzle = &drawing->handle->puzzle;
    Annulus *bands = NEW(drawing->pool, Annulus, puzzle->ring_count);
    drawing->bands = bands;
    if (bands && scene_open(drawing->pool, drawing->handle, &drawing->scene)) {
        for (int i = 0; i < puzzle->ring_count; i++)
            bands[i] =
                scene->sheets ? scene->sheets->bands[i] : scene->layers->list.items[i + 1].band;
        drawing->corner = point_minus(ORIGIN, layers_center(scene->layers));
        drawing->size = (Point){scene->layers->width, scene->layers->height};
        return true;
    }
    if (!bands || drawing->pool->error->kind != RINGPROOF_WRONG_ENGINE)
        return false;
    double side = MAP_PICTURE_SIDE, radius = 0.1 * side, row_height = 0.37 * side / rows_of(puzzle);
    for (int i = 0; i < puzzle->ring_count; radius = bands[i++].outer)
        bands[i] = (Annulus){radius, radius + puzzle->rings[i].map.rows * row_height};
    drawing->corner = (Point){-side / 2, -side / 2};
    drawing->size = (Point){side, side};
    return true;
}

static json_t *endings_value(const Result *result) {
    json_t *endings = json_array();
    for (ringproof_ending ending = 0; (int)ending < ENDINGS; ending++) {
        if (!ringproof_sequence_to(result, ending))
            continue;
        Text words = {0};
        if (ringproof_sequence_to(result, RINGPROOF_WIN))
            add_ending_sentence(&words, result, ending);
        else
            text_add(&words, "It cannot be won, so the start is a trap.");
        endings = values_append(endings, json_pack("{ss so sb}", "name", ending_name(ending),
                                                   "words", text_value(&words), "fails",
                                                   sequence_fails(&result->play, ending)));
    }
    return endings;
}

/* The page judges nothing itself. */
static json_t *verdicts_value(const Result *result) {
    Text faults = {0};
    add_play_faults(&faults, result, &(const char *){""});
    return json_pack("{sb so so}", "passed_as_read", result->passed_as_read, "faults",
                     text_value(&faults), "endings", endings_value(result));
}

json_t *drawing_value(const ringproof_outcome *outcome, size_t limit) {
    if (!outcome->result)
        return json_pack("{sn sn s{}}", "art", "note", "group_of");
    Error error;
    SCOPED Pool pool = {.error = &error};
    ringproof_puzzle *handle = ringproof_open(outcome->file, &error);
    Drawing drawing = {.pool = &pool, .handle = handle, .result = outcome->result, .limit = limit};
    bool ok = handle &&
              (outcome->result->fingerprint == ringproof_fingerprint(handle) ||
               REFUSE(&error, (Source){.file = outcome->file},
                      "this file is not as it was checked; check it again")) &&
              lay_out(&drawing) &&
              badges_list(&pool, &drawing.scene, drawing.bands, &drawing.badges);
    json_t *art = ok ? art_value(&drawing) : json_null(), *note = json_null();
    if (ok && has_too_many_cells(&handle->puzzle))
        note =
            json_string("These maps are too large to draw, so each ring is shown as a plain band.");
    ringproof_close(handle);
    if (!ok) {
        Text words = {.failed = error.kind == RINGPROOF_OUT_OF_MEMORY};
        text_format(&words, "There is no picture: %s", error.message);
        note = text_value(&words);
    }
    return values_join(json_pack("{so so so}", "art", art, "note", note, "group_of",
                                 groups_value(outcome->result, limit)),
                       verdicts_value(outcome->result));
}
