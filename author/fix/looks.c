#include "author/fix/looks.h"

#include "author/fix/model.h"
#include "puzzles/patch.h"

#include <string.h>

enum { MOST_TRIALS = 40 };
/* In pixels: by how much a door or a ring's edge may seem to move when the art is read again. */
#define DOOR_SLACK 2.5
#define EDGE_SLACK 0.25

typedef struct {
    const ringproof_puzzle *original;
    const ringproof_options *options;
    Walls *walls;
    Error *error;
    Model plain;
    Result *plain_result;
    Result *result; /* of the latest looks that passed */
    int trials;
} Chooser;

static bool has_same_edges(const Layers *a, const Layers *b) {
    bool same = a->list.count == b->list.count;
    for (size_t i = 0; same && i + 1 < a->list.count; i++) {
        const Layer *first = &a->list.items[i], *second = &b->list.items[i];
        same = fabs(first->band.inner - second->band.inner) <= EDGE_SLACK &&
               fabs(first->band.outer - second->band.outer) <= EDGE_SLACK &&
               first->shares_outer_wall == second->shares_outer_wall;
    }
    return same;
}

static bool is_same_door(const Doorway *a, const Doorway *b) {
    double pixels = a->radius * FULL_TURN;
    return a->layer == b->layer && a->outer_edge == b->outer_edge &&
           fabs(remainder(a->angle - b->angle, 1)) * pixels <= DOOR_SLACK &&
           fabs(a->width - b->width) * pixels <= DOOR_SLACK;
}

static bool has_door(const Doorways *doorways, const Doorway *door) {
    for (size_t i = 0; i < doorways->list.count; i++)
        if (is_same_door(&doorways->list.items[i], door))
            return true;
    return false;
}

/* A cut wall or a blocked corridor changes the count of rooms, even if no state shows it. */
static bool is_same_maze(const Model *a, const Model *b) {
    /* A plain wall may itself have moved a soft edge a little. */
    bool same =
        a->maze.layer_count == b->maze.layer_count &&
        (has_same_edges(&b->original->layers, b->layers) || has_same_edges(a->layers, b->layers)) &&
        a->doorways.list.count == b->doorways.list.count;
    for (int i = 0; same && i < a->maze.layer_count; i++)
        same = a->maze.layers[i].room_count == b->maze.layers[i].room_count;
    for (size_t i = 0; same && i < a->doorways.list.count; i++)
        same = has_door(&b->doorways, &a->doorways.list.items[i]);
    return same;
}

static size_t doubts_of(const Result *result, const char *cause) {
    size_t count = 0;
    for (size_t i = 0; i < result->doubts.count; i++)
        count += strcmp(result->doubts.items[i].cause, cause) == 0;
    return count;
}

static bool is_as_good(const Result *result, const Result *plain) {
    for (size_t i = 0; i < result->doubts.count; i++)
        if (doubts_of(result, result->doubts.items[i].cause) >
            doubts_of(plain, result->doubts.items[i].cause))
            return false;
    return result->passed_as_read && result->warnings.count <= plain->warnings.count &&
           count_equal(result->findings[RINGPROOF_SOLVED].count,
                       plain->findings[RINGPROOF_SOLVED].count);
}

/* Art that cannot be read or checked only rules a look out. Other errors end the repair. */
static bool survives(const Chooser *chooser, const Error *error) {
    if (error->kind != RINGPROOF_STOPPED && error->kind != RINGPROOF_OUT_OF_MEMORY &&
        error->kind != RINGPROOF_IO_FAILED)
        return true;
    *chooser->error = *error;
    return false;
}

static bool try_looks(Chooser *chooser, bool *passes) {
    Error error = {0};
    Model model = {0};
    Result *result = NULL;
    if (model_open(&model, chooser->original, chooser->walls, &error) &&
        is_same_maze(&chooser->plain, &model))
        result = ringproof_verify(model.patched, chooser->options, &error);
    model_close(&model);
    *passes = result && is_as_good(result, chooser->plain_result);
    ringproof_result_free(*passes ? chooser->result : result);
    chooser->result = *passes ? result : chooser->result;
    return survives(chooser, &error);
}

static void set_looks(Wall *walls, size_t count, WallLook look) {
    for (size_t i = 0; i < count; i++)
        walls[i].look = look;
}

/* Tries the look on these walls together, which are plain so far. */
static bool try_on(Chooser *chooser, Wall *walls, size_t count, WallLook look, bool *passes) {
    *passes = false;
    set_looks(walls, count, look);
    bool ok = chooser->trials++ >= MOST_TRIALS || try_looks(chooser, passes);
    set_looks(walls, count, *passes ? look : LOOK_PLAIN);
    return ok;
}

/* Mostly the first trial passes. If not, one wall should not spoil the others. */
static bool choose(Chooser *chooser) {
    Walls *walls = chooser->walls;
    bool all_pass = false;
    bool ok =
        walls->count == 1 || try_on(chooser, walls->items, walls->count, LOOK_SHADOWED, &all_pass);
    for (int look = LOOK_SHADOWED; !all_pass && look > LOOK_PLAIN; look--)
        for (size_t i = 0; ok && i < walls->count; i++)
            ok = walls->items[i].look != LOOK_PLAIN ||
                 try_on(chooser, &walls->items[i], 1, look, &(bool){0});
    return ok;
}

bool looks_choose(const ringproof_puzzle *original, ringproof_puzzle *plain,
                  const ringproof_options *options, Walls *walls, Result **after, Error *error) {
    Chooser chooser = {original, options, walls, .error = error};
    Error trouble = {0};
    bool can_compare = walls->count > 0 && !puzzle_is_exact(&original->puzzle) &&
                       (plain || (plain = patch_open(original, walls, &trouble))) &&
                       (chooser.plain_result = ringproof_verify(plain, options, &trouble)) &&
                       model_open(&chooser.plain, plain, &(Walls){0}, &trouble);
    bool ok = can_compare ? choose(&chooser) : survives(&chooser, &trouble);
    model_close(&chooser.plain);
    ringproof_close(plain);
    *after = !ok ? NULL : chooser.result ? chooser.result : chooser.plain_result;
    if (chooser.result != *after)
        ringproof_result_free(chooser.result);
    if (chooser.plain_result != *after)
        ringproof_result_free(chooser.plain_result);
    return ok;
}
