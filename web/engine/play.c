/* What the page is told of a game. It keeps the situation, and hands it back with each action. */
#include "web/engine/game.h"

#include "puzzles/art/shapes.h"
#include "report/html/steps.h"

/* Takes the action and the words over. */
static json_t *add_choice(json_t *choices, json_t *action, Text *words, Point at) {
    return values_append(choices, json_pack("{so so s[ff]}", "action", action, "words",
                                            text_value(words), "at", at.x, at.y));
}

static json_t *add_locks(Game *game, json_t *choices) {
    const Puzzle *puzzle = game->puzzle;
    for (size_t key = 0; key < puzzle->keys.count; key++) {
        Cells cells;
        if (!game_reached_of(game, &game->layers->keys.items[key], &cells))
            return values_append(choices, NULL);
        if (cells.count == 0 || inventory_has_taken(&game->inventory, key))
            continue;
        Chars name = names_at(&puzzle->names, puzzle->keys.items[key].name);
        Text words = {0};
        text_format(&words, "Take `%.*s`", (int)name.size, name.start);
        choices = add_choice(choices, json_pack("{si}", "take", (int)key), &words,
                             game_badge_at(game, false, key));
    }
    for (size_t gate = 0; gate < puzzle->gates.count; gate++) {
        Mask added;
        if (!game_floor_behind(game, gate, &added))
            return values_append(choices, NULL);
        if (!added.words || mask_area(&added) == 0)
            continue;
        Text words = {0};
        text_format(&words, "Open %s, and spend `", puzzle->gates.items[gate].label);
        requirement_write(&words, &puzzle->names, &puzzle->gates.items[gate].needs);
        text_add(&words, "`");
        choices = add_choice(choices, json_pack("{si}", "pay", (int)gate), &words,
                             game_badge_at(game, true, gate));
    }
    return choices;
}

/* One door of each room in reach, so that a rider can be steered without a pointer. */
static json_t *add_rooms(const Game *game, json_t *choices) {
    const Doorways *doors = &game->tracer->router.doorways;
    if (!game->puzzle->controls.rides || !game->tracer->router.has_doors)
        return choices;
    bool *is_offered = NEW(game->call->pool, bool, doors->maze->room_count);
    if (!is_offered)
        return values_append(choices, NULL);
    for (size_t i = doors->list.count; i-- > 0;) {
        const Doorway *door = &doors->list.items[i];
        uint32_t room = doorway_room(doors->maze, door, NULL);
        double angle = doorway_angle(game->puzzle, door, game->state);
        double within = 2 * CLEAR + clearance_radius(game->puzzle->clearance);
        double radius = distance(ORIGIN, drawing_door(game->tracer->drawing, door));
        Point at = polar(ORIGIN, radius + (door->outer_edge ? -within : within), angle);
        Cell cell = cell_under(point_plus(layers_center(game->layers), at));
        if (room == NO_NODE || is_offered[room] || !mask_has(&game->reached, cell.x, cell.y))
            continue;
        is_offered[room] = true;
        Text words = {0};
        text_format(&words, "Walk to the door of %s at %s",
                    ring_label(game->puzzle->rings, door->ring), clock_time(360 * angle).text);
        choices = add_choice(choices, json_pack("{s[ff]}", "walk", at.x, at.y), &words, at);
    }
    return choices;
}

static json_t *choices_value(Game *game) {
    Cells goal;
    if (!game_reached_of(game, &game->layers->goal, &goal))
        return NULL;
    json_t *choices = json_array();
    if (goal.count > 0 && !game->has_won) {
        Text words = {0};
        text_add(&words, "Walk to the goal");
        choices = add_choice(choices, json_pack("{sb}", "finish", true), &words,
                             point_minus(cell_center(goal.items[0]), layers_center(game->layers)));
    }
    return game->has_won ? choices : add_rooms(game, add_locks(game, choices));
}

static bool is_at_start(const Game *game) {
    return game->walker.cells.items != &game->cell;
}

static json_t *way_value(const Game *game, json_t *locks) {
    const Drawing *drawing = game->tracer->drawing;
    const Layer *layer = &game->layers->list.items[game->walker.layer];
    Point at = point_minus(cell_center(game->cell), layer->center);
    return values_join(json_pack("{so so so}", "legs",
                                 game->line.count ? json_pack("[i]", 0) : json_array(), "reach",
                                 drawing_reach(drawing, &game->reached), "walker",
                                 is_at_start(game) ? drawing_end(drawing, true, false)
                                                   : shape_value(layer->ring, &at, 1, false)),
                       locks);
}

static json_t *held_value(const Game *game) {
    const Names *names = &game->puzzle->names;
    json_t *held = json_array();
    for (uint32_t name = 0; name < intern_count(names); name++) {
        int count = (int)inventory_count(game->puzzle, &game->inventory, name);
        if (count != 0)
            held =
                values_append(held, json_pack("{so si}", "name", chars_value(names_at(names, name)),
                                              "count", count));
    }
    return held;
}

static json_t *game_value(Game *game) {
    const Puzzle *puzzle = game->puzzle;
    json_t *locks = locks_value(puzzle, game->open, &game->inventory);
    json_t *situation = json_pack(
        "{so sO si so}", "state", positions_value(game->state, puzzle->rings, puzzle->ring_count),
        "taken", json_object_get(locks, "taken"), "paid", (int)game->inventory.opened, "walker",
        is_at_start(game) ? json_null()
                          : json_pack("[iii]", game->walker.layer, game->cell.x, game->cell.y));
    return json_pack("{so so s[o] so so sb ss?}", "situation", situation, "way",
                     way_value(game, locks), "shapes",
                     shape_value(BOARD, game->line.items, game->line.count, false), "choices",
                     choices_value(game), "held", held_value(game), "won", game->has_won, "refusal",
                     game->refusal);
}

static bool resume(Game *game, json_t *situation) {
    json_t *state, *taken, *walker;
    int paid, layer;
    if (!value_read(game->call, situation, "{so so si so}", "state", &state, "taken", &taken,
                    "paid", &paid, "walker", &walker) ||
        !state_read(game->call, state, game->state))
        return false;
    game->inventory.opened = (uint32_t)paid;
    for (size_t i = 0; i < json_array_size(taken); i++)
        inventory_take(&game->inventory,
                       (size_t)json_integer_value(json_array_get(taken, i)) % MAX_KEYS);
    if (json_unpack(walker, "[iii]", &layer, &game->cell.x, &game->cell.y) == 0 &&
        (size_t)layer < game->layers->list.count)
        game->walker = (Spot){.layer = layer, .cells = {&game->cell, 1, 0}};
    return true;
}

json_t *call_play(const Call *call) {
    const Tracer *tracer = call_tracer(call);
    json_t *situation, *action;
    if (!tracer || !call_read(call, "{so so}", "situation", &situation, "action", &action))
        return NULL;
    const Scene *scene = &tracer->drawing->scene;
    if (!scene->layers) {
        error_set(call->error, RINGPROOF_OVER_LIMIT, NOWHERE, "these maps are too fine to walk in");
        return NULL;
    }
    Game game = {call,
                 tracer,
                 scene->puzzle,
                 scene->layers,
                 scene_fill(call->pool, scene),
                 .walker = scene->layers->start};
    memcpy(game.state, scene->puzzle->controls.initial, sizeof game.state);
    return game.fill && (json_is_null(situation) || resume(&game, situation)) &&
                   game_act(&game, action) && game_look_round(&game)
               ? game_value(&game)
               : NULL;
}
