/* Rooms that are joined without a gate become one goal, and each piece of a gate another.
 * If a gate spends, they are places with passages between them. A room with a key or the goal then
 * stays apart, since it matters whether the walker comes through it. */
#include "items/maze_world.h"

#include "puzzles/open.h"
#include "puzzles/places.h"
#include "solver/rooms/maze.h"
#include "support/groups.h"
#include "support/numbers.h"

#include <string.h>

typedef struct {
    Pool *pool, scratch;
    const Puzzle *puzzle;
    World *world;
    Entrances *entrances;
    Maze maze;
    Arrows steps;         /* from room to room */
    uint32_t *areas;      /* groups of rooms */
    uint32_t *names;      /* by an area's root: its name + 1, or 0 */
    const Gate **gate_of; /* by room */
    const char **sights;  /* by room, with places: the key or the goal that keeps it apart */
} Translator;

static uint32_t add_name(const Translator *translator, const char *name) {
    return name ? names_add(&translator->world->names, chars_of(name)) : INTERN_NONE;
}

static bool add_steps(Translator *translator, const EdgeBlock *block, uint32_t room,
                      const uint32_t *room_behind) {
    const uint32_t *begin = &block->begins[room - block->first_node];
    for (uint32_t edge = begin[0]; edge < begin[1]; edge++) {
        uint32_t to = room_behind[block->targets[edge]];
        if (to != NO_NODE && !PUSH(&translator->scratch, translator->steps, (Arrow){room, to}))
            return false;
    }
    return true;
}

static bool find_steps(Translator *translator, const Position *state) {
    const Maze *maze = &translator->maze;
    Graph graph;
    uint32_t *room_behind = NEW(&translator->scratch, uint32_t, maze->graph.node_count);
    if (!room_behind || !maze_graph_of(&translator->scratch, maze, state, &graph))
        return false;
    memset(room_behind, 0xff, graph.node_count * sizeof *room_behind);
    for (uint32_t room = 0; room < maze->room_count; room++)
        room_behind[maze_entrance(maze, room)] = room;

    bool ok = true;
    for (uint32_t room = 0; ok && room < maze->room_count; room++) {
        ok = !graph.fixed || add_steps(translator, graph.fixed, room, room_behind);
        for (int seam = maze->seams_of[room].from; ok && seam < maze->seams_of[room].to; seam++)
            ok = add_steps(translator, &graph.blocks[seam], room, room_behind);
    }
    return ok;
}

static bool find_sights(Translator *translator) {
    const Puzzle *puzzle = translator->puzzle;
    const Maze *maze = &translator->maze;
    if (!(translator->sights = NEW(&translator->scratch, const char *, maze->room_count)))
        return false;
    if (!translator->world->has_places)
        return true;
    translator->sights[maze->goal] = "the goal";
    for (size_t i = 0; i < puzzle->keys.count; i++)
        if (!(translator->sights[maze->locks.key_rooms[i]] =
                  key_place_name(&translator->scratch, puzzle, &puzzle->keys.items[i])))
            return false;
    return true;
}

static bool is_free(const Translator *translator, Arrow step) {
    return !translator->gate_of[step.from] && !translator->gate_of[step.to] &&
           !translator->sights[step.from] && !translator->sights[step.to];
}

static bool find_areas(Translator *translator) {
    const Maze *maze = &translator->maze;
    if (!(translator->areas = NEW(&translator->scratch, uint32_t, maze->room_count)) ||
        !(translator->names = NEW(&translator->scratch, uint32_t, maze->room_count)) ||
        !(translator->gate_of = NEW(&translator->scratch, const Gate *, maze->room_count)))
        return false;
    for (size_t i = 0; i < maze->locks.gate_rooms.count; i++) {
        GateRoom gate = maze->locks.gate_rooms.items[i];
        translator->gate_of[gate.room] = &translator->puzzle->gates.items[gate.gate];
    }
    groups_reset(translator->areas, maze->room_count);
    for (size_t i = 0; i < translator->steps.count; i++) {
        Arrow step = translator->steps.items[i];
        if (is_free(translator, step))
            groups_join(translator->areas, step.from, step.to);
    }
    return true;
}

/* Names that are made up here hold a `#`, which an item's name cannot. */
static uint32_t name_of_area(Translator *translator, uint32_t room) {
    uint32_t root = groups_root(translator->areas, room);
    if (translator->names[root] == 0) {
        const Gate *gate = translator->gate_of[root];
        const char *words = gate ? gate->label : translator->sights[root];
        if (!words)
            words = root == groups_root(translator->areas, translator->maze.start) ? "the start"
                                                                                   : "the floor";
        translator->names[root] =
            1 + add_name(translator, pool_format(&translator->scratch, "%s #%u", words, root));
    }
    return translator->names[root] - 1;
}

/* Needs the area of `room`, and the terms of `more` if there are any. */
static bool add_clause(Translator *translator, uint32_t room, const Clause *more,
                       Requirement *needs) {
    Clause clause = {0};
    Term area = {name_of_area(translator, room), 1, translator->puzzle->source};
    bool ok = area.name != INTERN_NONE && PUSH(translator->pool, clause, area);
    for (size_t i = 0; ok && more && i < more->count; i++)
        ok = PUSH(translator->pool, clause, more->items[i]);
    return ok && PUSH(translator->pool, *needs, clause);
}

static bool define(Translator *translator, uint32_t name, Requirement needs) {
    return name != INTERN_NONE && PUSH(translator->pool, translator->world->definitions,
                                       (Definition){.name = name, .needs = needs});
}

/* A lock for each gate, so that they are numbered alike. `a, a` asks for one key, and spends one.
 */
static bool add_lock(Translator *translator, const Gate *gate) {
    Lock lock = {0};
    for (size_t i = 0; gate->spends && i < gate->needs.items[0].count; i++) {
        Term term = gate->needs.items[0].items[i];
        size_t at = 0;
        while (at < lock.count && lock.items[at].name != term.name)
            at++;
        if (at < lock.count)
            lock.items[at].count = MAX(lock.items[at].count, term.count);
        else if (!PUSH(translator->pool, lock, term))
            return false;
    }
    return PUSH(translator->pool, translator->world->locks, lock);
}

/* Only the way into a gate is barred, so one that has shut can still be left. */
static bool add_passage(Translator *translator, Arrow step, Entrance ends) {
    const Gate *gate = ends.gate, *left = translator->gate_of[step.from];
    const Gate *named = gate ? gate : left;
    Passage passage = {ends.from, ends.to, .one_way = left && !left->spends,
                       .source = named ? named->source : translator->puzzle->source};
    if (gate && gate->spends)
        passage.lock = (uint32_t)(gate - translator->puzzle->gates.items) + 1;
    else if (gate)
        passage.needs = gate->needs;
    return ends.from != INTERN_NONE && ends.to != INTERN_NONE &&
           PUSH(translator->pool, translator->world->passages, passage);
}

static bool define_step(Translator *translator, Arrow step) {
    const Gate *gate = translator->gate_of[step.to];
    if (is_free(translator, step))
        return true;
    Entrance entrance = {gate, name_of_area(translator, step.from),
                         name_of_area(translator, step.to)};
    if (gate && !PUSH(translator->pool, *translator->entrances, entrance))
        return false;
    if (translator->world->has_places)
        return add_passage(translator, step, entrance);
    Requirement needs = {0};
    bool ok = gate || add_clause(translator, step.from, NULL, &needs);
    for (size_t i = 0; ok && gate && i < gate->needs.count; i++)
        ok = add_clause(translator, step.from, &gate->needs.items[i], &needs);
    return ok && define(translator, entrance.to, needs);
}

/* An area that nothing leads to is defined by itself, which never holds. */
static bool refer_to(Translator *translator, uint32_t room, Requirement *needs) {
    return add_clause(translator, room, NULL, needs) &&
           (translator->world->has_places ||
            define(translator, name_of_area(translator, room), *needs));
}

static bool add_slot(Translator *translator, size_t index) {
    const Puzzle *puzzle = translator->puzzle;
    Key key = puzzle->keys.items[index];
    const char *place = key_place_name(&translator->scratch, puzzle, &key);
    Slot slot = {.place = add_name(translator, place), .item = key.name, .source = key.source};
    Requirement needs = {0};
    return refer_to(translator, translator->maze.locks.key_rooms[index], &needs) &&
           define(translator, slot.place, needs) &&
           PUSH(translator->pool, translator->world->slots, slot);
}

static bool set_start(Translator *translator) {
    const Puzzle *puzzle = translator->puzzle;
    World *world = translator->world;
    uint32_t start = name_of_area(translator, translator->maze.start);
    if (!world->has_places)
        return define(translator, start, (Requirement){0});
    uint32_t *touched_at = NEW(translator->pool, uint32_t, puzzle->keys.count);
    world->start = start;
    world->touched_at = touched_at;
    bool ok = touched_at && start != INTERN_NONE;
    for (size_t i = 0; ok && i < puzzle->keys.count; i++)
        ok = (touched_at[i] = name_of_area(translator, translator->maze.locks.key_rooms[i])) !=
             INTERN_NONE;
    for (size_t i = 0; ok && i < puzzle->gates.count; i++)
        ok = add_lock(translator, &puzzle->gates.items[i]);
    return ok;
}

static bool translate(Translator *translator, const Position *state) {
    const Puzzle *puzzle = translator->puzzle;
    const Maze *maze = &translator->maze;
    for (size_t i = 0; i < puzzle->gates.count; i++)
        translator->world->has_places |= puzzle->gates.items[i].spends;
    bool ok = find_steps(translator, state) && find_sights(translator) && find_areas(translator);
    /* Items keep their numbers, so that the gates' terms can stand as they are. */
    for (uint32_t name = 0; ok && name < intern_count(&puzzle->names); name++)
        ok = names_add(&translator->world->names, names_at(&puzzle->names, name)) != INTERN_NONE;
    ok = ok && set_start(translator);
    for (size_t i = 0; ok && i < translator->steps.count; i++)
        ok = define_step(translator, translator->steps.items[i]);
    for (size_t i = 0; ok && i < puzzle->keys.count; i++)
        ok = add_slot(translator, i);

    Requirement at_goal = {0};
    Clause clause = {0};
    Term goal = {ok ? add_name(translator, "#goal") : INTERN_NONE, 1, puzzle->goal.source};
    return ok && refer_to(translator, maze->goal, &at_goal) &&
           define(translator, goal.name, at_goal) && PUSH(translator->pool, clause, goal) &&
           PUSH(translator->pool, translator->world->goal, clause);
}

bool world_of_maze(Pool *pool, const ringproof_puzzle *puzzle, const Position *state, World *world,
                   Entrances *entrances) {
    Translator translator = {.pool = pool,
                             .scratch = pool_scratch(pool),
                             .puzzle = &puzzle->puzzle,
                             .world = world,
                             .entrances = entrances};
    *world = (World){.file = puzzle->puzzle.file, .names.pool = pool};
    Position intended[MAX_RINGS];
    const Controls *controls = &puzzle->puzzle.controls;
    if (!state && !puzzle_first_intended(&puzzle->puzzle, intended))
        return REFUSE(
            pool->error, puzzle->puzzle.solutions_source, "%s choose a state with `options.state`",
            controls->rides ? "item logic holds the rings still, though this walker rides; run "
                              "`ringproof verify` for the game as it is played, or"
                            : "the file lists no `solutions`; add one, or");
    if (controls->rides &&
        !notes_add(pool, &world->warnings, controls->play_source,
                   "the walker rides, but item logic holds the rings still in one state; only "
                   "`ringproof verify` tells whether the game can be won, or has a trap"))
        return false;
    bool ok = maze_of(&translator.scratch, &puzzle->puzzle, &puzzle->layers, &translator.maze) &&
              translate(&translator, state ? state : intended);
    pool_free(&translator.scratch);
    return ok;
}
