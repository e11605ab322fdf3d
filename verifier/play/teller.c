#include "verifier/play/teller.h"

#include "puzzles/places.h"
#include "puzzles/states/state_list.h"
#include "solver/free/arcs.h"

#include <math.h>
#include <stdlib.h>

/* A linked move that turns more rings than this is only given by its number. */
enum { MOST_RINGS_NAMED = 3 };

static const Puzzle *puzzle_of(const Teller *teller) {
    return &teller->handle->puzzle;
}

Teller teller_new(Pool *pool, const ringproof_puzzle *handle, const Maze *maze) {
    uint32_t start = maze ? maze->start : NO_NODE;
    return (Teller){pool,
                    handle,
                    maze,
                    handle->puzzle.controls.initial,
                    start,
                    start,
                    .now.walker = {AT_START, .layer = maze ? maze->start_layer : 0}};
}

/* Releases the words. */
static bool add_step(Teller *teller, ringproof_step step, Text *words) {
    step.words = text_keep(words, teller->pool);
    step.ring = teller->maze ? teller->maze->layers[teller->now.walker.layer].ring : BOARD;
    step.state =
        pool_copy(teller->pool, teller->state, puzzle_of(teller)->ring_count, sizeof(Position));
    teller->state = step.state;
    return step.words && step.state && PUSH(teller->pool, teller->steps, step) &&
           PUSH(teller->pool, teller->after, teller->now);
}

static void add_turn(Text *words, const Ring *ring, int64_t steps) {
    text_format(words, "%s %s %lld", ring->label,
                ring->direction * steps > 0 ? "clockwise" : "counterclockwise", llabs(steps));
}

static void add_linked_move(Text *words, const Puzzle *puzzle, int move, int times) {
    const int *steps = move_steps(puzzle, move);
    int turned = 0;
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        turned += steps[ring] != 0;
    text_format(words, "make move %d%s", move + 1, times < 0 ? " backwards" : "");
    if (abs(times) > 1)
        text_format(words, " (%d times)", abs(times));
    for (int ring = 0, named = 0; turned <= MOST_RINGS_NAMED && ring < puzzle->ring_count; ring++)
        if (steps[ring] != 0) {
            named++;
            text_add(words, named == 1 ? ", which turns " : named == turned ? " and " : ", ");
            add_turn(words, &puzzle->rings[ring], (int64_t)times * steps[ring]);
        }
}

bool tell_moves(Teller *teller, int move, int times) {
    const Puzzle *puzzle = puzzle_of(teller);
    Position state[MAX_RINGS];
    memcpy(state, teller->state, puzzle->ring_count * sizeof *state);
    if (!puzzle_move(puzzle, move, times, state) || (times < 0 && puzzle->controls.is_one_way))
        return FAIL(teller->pool->error, RINGPROOF_INTERNAL, NOWHERE,
                    "the search made a move that the rules forbid; please report this bug");
    Text words = {0};
    if (puzzle->controls.has_moves) {
        add_linked_move(&words, puzzle, move, times);
    } else {
        text_add(&words, "turn ");
        add_turn(&words, &puzzle->rings[move], times);
    }
    teller->state = state;
    teller->moves += abs(times);
    return add_step(teller, (ringproof_step){RINGPROOF_STEP_MOVE, .move = move, .times = times},
                    &words);
}

static bool tell_angle(Teller *teller, int ring, int position) {
    const Puzzle *puzzle = puzzle_of(teller);
    Position state[MAX_RINGS];
    memcpy(state, teller->state, puzzle->ring_count * sizeof *state);
    state[ring] = position;
    StateWords angle = state_words(&state[ring], &puzzle->rings[ring], 1);
    Text words = {0};
    text_format(&words, "turn %s to %.*s°", puzzle->rings[ring].label, (int)strlen(angle.text) - 2,
                angle.text + 1);
    teller->state = state;
    return add_step(teller, (ringproof_step){RINGPROOF_STEP_TURN, .move = ring}, &words);
}

bool tell_angles(Teller *teller, const Position *state) {
    const Puzzle *puzzle = puzzle_of(teller);
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        if (puzzle->rings[ring].is_free && teller->state[ring] != state[ring] &&
            !tell_angle(teller, ring, state[ring]))
            return false;
    return true;
}

bool tell_keys(Teller *teller) {
    const Puzzle *puzzle = puzzle_of(teller);
    for (uint32_t key = 0;
         teller->maze && teller->room != teller->maze->goal && key < puzzle->keys.count; key++) {
        if (teller->maze->locks.key_rooms[key] != teller->room ||
            !inventory_take(&teller->now.inventory, key))
            continue;
        const char *name = waypoint_name(teller->pool, puzzle, (Waypoint){.number = key});
        Text words = {.failed = !name};
        text_format(&words, "take the key `%s`", name ? name : "");
        teller->now.walker = (Whereabouts){AT_KEY, key, .layer = teller->now.walker.layer};
        if (!add_step(teller, (ringproof_step){RINGPROOF_STEP_TAKE, .name = name}, &words))
            return false;
    }
    return true;
}

static Whereabouts middle_of(const Maze *maze, uint32_t room) {
    Whereabouts where = {room == maze->goal    ? AT_GOAL
                         : room == maze->start ? AT_START
                                               : AT_POINT,
                         .layer = maze_layer_of(maze, room)};
    if (where.kind == AT_POINT)
        where.point = maze->middles.items[room];
    return where;
}

/* As it stands on the screen. Of two that meet, the narrower is where the walker goes through. */
static void add_doors(const Teller *teller, const Doorway *doors, size_t count, Text *words) {
    const Doorway *door = &doors[count == 2 && doors[1].width < doors[0].width];
    text_format(words, "walk through the door at %s",
                clock_time(360 * doorway_angle(puzzle_of(teller), door, teller->state)).text);
}

static void add_destination(const Teller *teller, int layer_before, Text *words) {
    Whereabouts walker = teller->now.walker;
    int ring = teller->maze->layers[walker.layer].ring;
    if (walker.kind == AT_GOAL)
        text_add(words, " to the goal");
    else if (walker.layer == layer_before)
        text_format(words, " along %s", ring_label(puzzle_of(teller)->rings, ring));
    else
        text_format(words, " %s %s", ring == BOARD ? "onto" : "into",
                    ring_label(puzzle_of(teller)->rings, ring));
}

static void add_gate(Teller *teller, const Gate *gate, ringproof_step *step, Text *words) {
    const Puzzle *puzzle = puzzle_of(teller);
    bool pays = inventory_can_open(puzzle, &teller->now.inventory, gate);
    step->kind = pays ? RINGPROOF_STEP_OPEN : RINGPROOF_STEP_PASS;
    step->name = pool_string(teller->pool, gate->label);
    words->failed |= !step->name;
    text_format(words, "%s%s %s", step->door_count ? " and " : "", pays ? "open" : "enter",
                gate->label);
    if (!pays)
        return;
    teller->now.inventory.opened |= gate->bit;
    text_add(words, ", which spends `");
    requirement_write(words, &puzzle->names, &gate->needs);
    text_add(words, "`");
}

/* `doors` are those of the room that is left and of this one; either may be NULL. */
static bool tell_room(Teller *teller, uint32_t room, const Doorway *const doors[2]) {
    const Gate *gate = maze_gate_of(teller->maze, room);
    int layer_before = teller->now.walker.layer;
    bool leaves_gate = maze_gate_of(teller->maze, teller->room) && !doors[0] && !doors[1];
    bool turns_back = room == teller->room_before;
    teller->room_before = teller->room;
    teller->room = room;
    teller->now.walker = middle_of(teller->maze, room);

    ringproof_place *places = NEW(teller->pool, ringproof_place, 2);
    ringproof_step step = {RINGPROOF_STEP_WALK, .doors = places};
    for (int i = 0; i < 2; i++) {
        if (!places || (doors[i] && !place_of_door(teller->pool, teller->handle, doors[i],
                                                   &places[step.door_count])))
            return false;
        if (doors[i])
            teller->now.doors[step.door_count++] = *doors[i];
    }
    Text words = {0};
    if (step.door_count > 0)
        add_doors(teller, teller->now.doors, step.door_count, &words);
    else if (!gate)
        text_add(&words, !leaves_gate ? "walk"
                         : turns_back ? "step back out of the gate"
                                      : "go on through it");
    if (gate)
        add_gate(teller, gate, &step, &words);
    else if (!leaves_gate || room == teller->maze->goal)
        add_destination(teller, layer_before, &words);
    return add_step(teller, step, &words) && tell_keys(teller);
}

/* To the middle of the widest stretch in which the connection is open, unless it is open now. */
static bool open_by_turning(Teller *teller, const Connections *connections, uint32_t connection) {
    const Maze *maze = teller->maze;
    int index = connections->list.items[connection].seam;
    if (index == NO_SEAM || !maze->seams[index].is_free)
        return true;
    const Seam *seam = &maze->seams[index];
    SCOPED Pool scratch = pool_scratch(teller->pool);
    Circle circle = {&scratch, seam->offsets, false};
    ArcSet window = {0};
    for (int offset = 0; offset < seam->offsets; offset++) {
        OpenConnections open = connections_at(connections, index, offset);
        for (size_t i = 0; i < open.count; i++)
            if (open.items[i] == connection)
                arcs_add(&circle, &window, offset, offset + 1);
    }
    if (circle.failed)
        return false;
    Arc widest = arcs_widest(&circle, arcs_settle(window));
    if (widest.to - widest.from == seam->offsets)
        return true;
    int outer = maze->layers[index + 1].ring;
    int side = outer != BOARD && puzzle_of(teller)->rings[outer].is_free ? OUTER_SIDE : INNER_SIDE;
    double lacking = (double)(widest.from + widest.to - 1) / 2 / seam->offsets - seam->turn -
                     seam->turns[!side] * maze_position(maze, index + !side, teller->state);
    int ring = maze->layers[index + side].ring,
        position = (int)wrap(llround(lacking / seam->turns[side]), FREE_POSITIONS);
    return position == teller->state[ring] || tell_angle(teller, ring, position);
}

bool tell_actions(Teller *teller, const WalkGraph *graph, const Actions *actions) {
    const Connections *connections = graph->connections;
    bool ok = true;
    for (size_t i = 0; ok && i < actions->count; i++) {
        Action action = actions->items[i];
        if (action.times != 0) {
            ok = tell_moves(teller, action.move, action.times);
            continue;
        }
        const Connection *by = &connections->list.items[action.connection];
        const Doorway *doors[2] = {0};
        for (int end = 0, from = by->rooms[1] == teller->room; end < 2; end++)
            if (by->doors[from ^ end] != NO_DOORWAY)
                doors[end] = &connections->doorways->list.items[by->doors[from ^ end]];
        ok = (!puzzle_of(teller)->controls.rides ||
              open_by_turning(teller, connections, action.connection)) &&
             tell_room(teller, graph->rooms[action.node], doors);
    }
    return ok;
}

bool tell_walk_to_goal(Teller *teller) {
    Text words = {0};
    text_add(&words, "walk to the goal");
    teller->now.walker =
        (Whereabouts){AT_GOAL, .layer = teller->maze ? teller->maze->goal_layer : 0};
    return add_step(teller, (ringproof_step){.kind = RINGPROOF_STEP_WALK}, &words);
}

Sequence *teller_finish(const Teller *teller) {
    Sequence sequence = {{teller->moves, teller->steps.items, teller->steps.count, false, false},
                         teller->after.items};
    return pool_copy(teller->pool, &sequence, 1, sizeof sequence);
}
