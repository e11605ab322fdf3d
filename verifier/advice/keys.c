#include "verifier/advice/keys.h"

#include "puzzles/states/state_list.h"
#include "solver/rooms/spending.h"

#include <stdio.h>

enum { STATES_TRIED = 64 };

typedef struct {
    const Puzzle *puzzle;
    const Maze *maze;
    Result *result;
    const Position *state;
    Graph graph;
    Reach reach;
    Spending spending;
    bool *told; /* by gate, then by name */
} SkipSearch;

/* Things are numbered as in `told`. */
static void set_closed(SkipSearch *search, size_t thing, bool closed) {
    const Puzzle *puzzle = search->puzzle;
    const Locks *locks = &search->maze->locks;
    reach_forget(&search->reach);
    for (size_t i = 0; i < locks->gate_rooms.count; i++)
        if (locks->gate_rooms.items[i].gate == thing)
            reach_close(&search->reach, locks->gate_rooms.items[i].room, closed);
    for (size_t key = 0; key < puzzle->keys.count; key++)
        if (puzzle->gates.count + puzzle->keys.items[key].name == thing)
            reach_close(&search->reach, locks->first_key + key, closed);
}

static bool is_solved(SkipSearch *search) {
    return spending_solves(&search->spending, &search->graph, &search->reach);
}

static bool can_skip(SkipSearch *search, size_t thing) {
    if (search->told[thing])
        return false;
    set_closed(search, thing, true);
    search->told[thing] = is_solved(search);
    set_closed(search, thing, false);
    return search->told[thing];
}

static bool tell(SkipSearch *search, Source source, Topic topic) {
    Result *result = search->result;
    source.file = result->file;
    return notes_add_like(&result->pool, &result->warnings, topic, source,
                          "the intended solution %s lets the player skip %s; if that is not meant, "
                          "close the way round it",
                          state_words(search->state, result->rings, result->ring_count).text,
                          topic.subject);
}

static bool tell_of_key(SkipSearch *search, Key key) {
    char subject[sizeof "the key ``" + sizeof(Excerpt)];
    snprintf(subject, sizeof subject, "the key `%s`",
             chars_excerpt(names_at(&search->puzzle->names, key.name)).text);
    return tell(search, key.source, (Topic){"keys that can be skipped", subject});
}

static bool is_supply(const Puzzle *puzzle, Key key) {
    return key.power > 0 && !item_is_asked_for(puzzle, key.name);
}

static bool try_state(SkipSearch *search) {
    const Puzzle *puzzle = search->puzzle;
    bool ok = true;
    for (size_t i = 0; ok && i < puzzle->gates.count; i++)
        ok = !can_skip(search, i) ||
             tell(search, puzzle->gates.items[i].source,
                  (Topic){"gates that can be skipped", puzzle->gates.items[i].label});
    for (size_t i = 0; ok && i < puzzle->keys.count; i++) {
        Key key = puzzle->keys.items[i];
        ok = is_supply(puzzle, key) || !can_skip(search, puzzle->gates.count + key.name) ||
             tell_of_key(search, key);
    }
    return ok;
}

bool warn_of_skips(const Check *check, const Maze *maze, Result *result) {
    const Puzzle *puzzle = &check->handle->puzzle;
    SCOPED Pool scratch = {.error = result->pool.error};
    StateList intended = {.pool = &scratch, .ring_count = puzzle->ring_count};
    SkipSearch search = {
        puzzle, maze, result,
        .told = NEW(&scratch, bool, puzzle->gates.count + intern_count(&puzzle->names))};
    bool ok = search.told && reach_init(&scratch, maze->graph.node_count, &search.reach) &&
              spending_init(&scratch, maze, &search.spending) &&
              set_list(&check->space, check->listed, STATES_TRIED, &intended);
    for (size_t i = 0; ok && i < state_list_count(&intended); i++) {
        search.state = state_list_at(&intended, i);
        ok = maze_graph_of(&scratch, maze, search.state, &search.graph) &&
             (!is_solved(&search) || try_state(&search));
    }
    return ok;
}

static bool is_solved_with_every_key(const Puzzle *puzzle, const Maze *maze, const Graph *graph,
                                     Reach *reach) {
    reach_begin(reach, graph, maze->start);
    for (size_t name = 0; name < intern_count(&puzzle->names); name++)
        for (size_t copy = 0; copy < MAX_KEYS; copy++)
            reach_give(reach, graph, maze->locks.first_item + name, 0);
    return reach_finish(reach, graph, maze->goal);
}

bool name_shut_gate(Pool *pool, const Puzzle *puzzle, const Maze *maze, const Graph *graph,
                    const Reach *reach, Stop *stop) {
    if (puzzle->gates.count == 0)
        return true;
    SCOPED Pool scratch = pool_scratch(pool);
    Reach keyed;
    bool ok = reach_init(&scratch, graph->node_count, &keyed);
    bool gates_to_blame = ok && is_solved_with_every_key(puzzle, maze, graph, &keyed);

    for (size_t i = 0; gates_to_blame && i < maze->locks.gate_rooms.count; i++) {
        GateRoom gate = maze->locks.gate_rooms.items[i];
        if (reach->reached[maze_entrance(maze, gate.room)] && !reach->reached[gate.room]) {
            stop->ring = maze->layers[maze_layer_of(maze, gate.room)].ring;
            stop->words = pool_format(pool, "at %s, for want of a key that can be reached",
                                      puzzle->gates.items[gate.gate].label);
            return stop->words != NULL;
        }
    }
    return ok;
}
