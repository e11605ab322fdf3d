#include "tests/helpers/random_game.h"

#include "puzzles/open.h"
#include "rasterizer/fill/fill.h"
#include "support/groups.h"
#include "tests/helpers/random_maze.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

#include <ctype.h>

enum { CELLS = GAME_ROWS * GAME_COLUMNS, MOST_PLACES = 64, MOST_KEYS = 3, OUTSIDE = 0, CENTER = 1 };

static void place_letter(Random *random, RandomGame *game, int ring, char letter) {
    char *cell = NULL;
    while (!cell || *cell != '.') {
        int number = random_below(random, CELLS);
        cell = &game->rings[ring].cells[number / GAME_COLUMNS][number % GAME_COLUMNS];
    }
    *cell = letter;
}

static void draw_ring(Random *random, char cells[GAME_ROWS][GAME_COLUMNS]) {
    static const double open[GAME_ROWS] = {0.35, 0.7, 0.55, 0.7, 0.35};
    for (int row = 0; row < GAME_ROWS; row++)
        for (int column = 0; column < GAME_COLUMNS; column++) {
            bool is_lane = row % 2 == 1, is_slot = column % 2 == 0;
            cells[row][column] =
                (is_lane && is_slot) || (is_lane != is_slot && random_chance(random, open[row]))
                    ? '.'
                    : '#';
        }
}

static void add_locks(Random *random, RandomGame *game) {
    for (int i = 0; i < MOST_KEYS; i++)
        place_letter(random, game,
                     i == 0 ? game->ring_count - 1 : random_below(random, game->ring_count),
                     i < 2 ? 'a' : 'b');
    for (int ring = 0; ring < game->ring_count; ring++)
        for (const char *letter = "ABC"; *letter; letter++)
            if (random_chance(random, *letter == 'A' ? 1 : 0.4))
                place_letter(random, game, ring, *letter);
    game->spends[0] = random_chance(random, 0.8);
    game->spends[1] = random_chance(random, 0.4);
}

RandomGame random_game(Random *random) {
    static const int positions[] = {1, 2, 3, 4, 6, 6};
    RandomGame game = {.ring_count = 2 + random_below(random, 2),
                       .rides = random_chance(random, 0.7),
                       .is_one_way = random_chance(random, 0.5),
                       .solution = -1};
    game.move_count = random_chance(random, 0.4) ? 1 + random_below(random, GAME_MOVES) : 0;
    for (int i = 0; i < game.ring_count; i++) {
        int count = game.rings[i].positions = positions[random_below(random, LENGTH(positions))];
        int one = random_below(random, count), another = random_below(random, count);
        int length = game.rings[i].length = random_chance(random, 0.4) ? 1 + MAX(one, another) : 0;
        game.rings[i].direction = random_chance(random, 0.7) ? 1 : -1;
        game.rings[i].first = length ? random_below(random, count) : 0;
        game.rings[i].initial =
            (game.rings[i].first + random_below(random, length ? (length + 1) / 2 : count)) % count;
        for (int move = 0; move < game.move_count; move++)
            game.moves[move][i] = random_chance(random, 0.6) ? random_below(random, 5) - 2 : 0;
        draw_ring(random, game.rings[i].cells);
    }
    if (random_chance(random, 0.6))
        add_locks(random, &game);
    return game;
}

static int state_count(const RandomGame *game) {
    int count = 1;
    for (int ring = 0; ring < game->ring_count; ring++)
        count *= game->rings[ring].positions;
    return count;
}

int game_state_number(const RandomGame *game, const uint16_t *state) {
    int number = 0;
    for (int ring = 0; ring < game->ring_count; ring++)
        number = number * game->rings[ring].positions + state[ring];
    return number;
}

static void state_numbered(const RandomGame *game, int number, uint16_t *state) {
    for (int ring = game->ring_count; ring-- > 0; number /= game->rings[ring].positions)
        state[ring] = number % game->rings[ring].positions;
}

static void add_rings(Text *text, const RandomGame *game) {
    for (int i = 0; i < game->ring_count; i++) {
        text_format(text, "  - positions: %d\n    direction: %sclockwise\n",
                    game->rings[i].positions, game->rings[i].direction > 0 ? "" : "counter");
        if (game->rings[i].length)
            text_format(text, "    travel: %d..%d\n", game->rings[i].first,
                        (game->rings[i].first + game->rings[i].length - 1) %
                            game->rings[i].positions);
        text_add(text, "    map: |\n");
        for (int row = 0; row < GAME_ROWS; row++)
            text_format(text, "      %.*s\n", GAME_COLUMNS, game->rings[i].cells[row]);
    }
}

static void add_list(Text *text, const char *before, const int *numbers, int count,
                     const char *more) {
    text_add(text, before);
    for (int i = 0; i < count; i++)
        text_format(text, "%s%d", i == 0 ? "[" : ", ", numbers[i]);
    text_format(text, "%s]\n", more);
}

ringproof_puzzle *game_as_puzzle(const RandomGame *game) {
    Text text = {0};
    uint16_t solution[GAME_RINGS];
    int initial[GAME_RINGS], listed[GAME_RINGS];
    state_numbered(game, MAX(game->solution, 0), solution);
    for (int ring = 0; ring < game->ring_count; ring++) {
        initial[ring] = game->rings[ring].initial;
        listed[ring] = solution[ring];
    }
    text_format(&text,
                "walker: %s\nreversible: %s\npar: 3\nlegend: {A: {spends: %s}, B: {spends: %s}, C: "
                "{needs: a}}\n",
                game->rides ? "rides" : "waits", game->is_one_way ? "false" : "true",
                game->spends[0] ? "true" : "false", game->spends[1] ? "true" : "false");
    bool idles = game->idle_positions > 0;
    add_list(&text, "initial: ", initial, game->ring_count, idles ? ", 0" : "");
    for (int move = 0; move < game->move_count; move++)
        add_list(&text, move == 0 ? "moves:\n- " : "- ", game->moves[move], game->ring_count,
                 idles ? ", 11" : "");
    if (game->solution >= 0)
        add_list(&text, "solutions:\n- ", listed, game->ring_count, idles ? ", any" : "");
    text_add(&text, "rings:\n");
    add_rings(&text, game);
    if (idles)
        text_format(&text, "  - {positions: %d, map: '....'}\n", game->idle_positions);
    ringproof_puzzle *puzzle = puzzle_from("%s", text_string(&text));
    text_free(&text);
    return puzzle;
}

/* A room, a gate, the outside or the centre. */
typedef struct {
    Cell cell;
    Spot spot;
    int twin_gate; /* or -1 */
    char letter;   /* of the game's gate, or 0 */
    unsigned keys, gate;
} GamePlace;

/* `keys` and `paid` are bits. A walker who waits may not turn rings once it `has_left`. */
typedef struct {
    int state, place, keys, paid, has_left;
} GameSituation;

typedef struct {
    const RandomGame *game;
    Pool pool;
    ringproof_puzzle *twin;
    Canvas canvas;
    Fill *fill;
    int place_count, key_count, gate_count;
    GamePlace places[MOST_PLACES];
    char key_letters[MOST_KEYS], gate_letters[3 * GAME_RINGS];
    uint64_t walks[GAME_STATES][MOST_PLACES]; /* the places next to each; 0 until they are known */
} Oracle;

static void label_rooms(const char *cells, uint32_t *rooms) {
    groups_reset(rooms, CELLS);
    for (int cell = 0; cell < CELLS; cell++) {
        const int beside[] = {cell - cell % GAME_COLUMNS + (cell + 1) % GAME_COLUMNS,
                              MIN(cell + GAME_COLUMNS, CELLS - GAME_COLUMNS + cell % GAME_COLUMNS)};
        for (int i = 0; i < 2; i++)
            if (cells[cell] != '#' && cells[beside[i]] != '#' && !isupper(cells[cell]) &&
                !isupper(cells[beside[i]]))
                groups_join(rooms, cell, beside[i]);
    }
}

/* Lists a ring's places, and writes its twin. That has the goal as an extra, innermost ring. */
static void add_places(Oracle *oracle, int ring, char *twin) {
    const char *cells = oracle->game->rings[ring].cells[0];
    uint32_t rooms[CELLS];
    GamePlace *place_of[CELLS] = {0};
    label_rooms(cells, rooms);
    for (int cell = 0; cell < CELLS; cell++) {
        if (cells[cell] == '#')
            continue;
        if (groups_root(rooms, cell) == (uint32_t)cell) {
            assert_in_range(oracle->place_count, 0, MOST_PLACES - 1);
            oracle->places[oracle->place_count++] = (GamePlace){
                {cell % GAME_COLUMNS, cell / GAME_COLUMNS}, {.layer = ring + 2}, .twin_gate = -1};
            place_of[cell] = &oracle->places[oracle->place_count - 1];
        }
        GamePlace *place = place_of[cell] = place_of[groups_root(rooms, cell)];
        if (islower(cells[cell])) {
            oracle->key_letters[oracle->key_count] = cells[cell];
            place->keys |= 1U << oracle->key_count++;
        } else if (isupper(cells[cell])) {
            oracle->gate_letters[oracle->gate_count] = place->letter = cells[cell];
            place->gate = 1U << oracle->gate_count++;
        }
    }
    for (int cell = 0; cell < CELLS; cell++)
        twin[cell] = (char)(!place_of[cell]        ? '#'
                            : place_of[cell]->keys ? 'X' + __builtin_ctz(place_of[cell]->keys)
                                                   : cells[cell]);
}

static void open_twin(Oracle *oracle) {
    RandomGame twin = *oracle->game;
    oracle->places[OUTSIDE] = (GamePlace){.twin_gate = -1};
    oracle->places[CENTER] = (GamePlace){.spot.layer = 1};
    oracle->place_count = CENTER + 1;
    for (int ring = 0; ring < twin.ring_count; ring++) {
        add_places(oracle, ring, twin.rings[ring].cells[0]);
        twin.rings[ring].length = 0;
    }
    Text text = {0};
    add_rings(&text, &twin);
    oracle->twin =
        puzzle_from("rings:\n  - {positions: 1, map: WWWWWWWWWWWW}\n%s", text_string(&text));
    text_free(&text);

    const Puzzle *puzzle = &oracle->twin->puzzle;
    const Layers *layers = puzzle_layers(&oracle->pool, oracle->twin, (MapArtSize){0}, 1);
    assert_non_null(layers);
    assert_true(canvas_init(&oracle->pool, puzzle, layers, 1 << 20, &oracle->canvas));
    assert_non_null(oracle->fill = fill_new(&oracle->pool, &oracle->canvas, 1, false));
    oracle->places[OUTSIDE].spot = layers->start;
    for (GamePlace *place = &oracle->places[CENTER]; place < oracle->places + oracle->place_count;
         place++) {
        const Layer *layer = &layers->list.items[place->spot.layer];
        const Map *map = &puzzle->rings[layer->ring].map;
        place->twin_gate =
            map_gate(puzzle, layer->ring, map_cell(map, place->cell.y, place->cell.x));
        place->cell = cell_under(point_plus(
            layer->center, map_point(map, layer->band, (Point){place->cell.x, place->cell.y})));
        place->spot.cells = (Cells){&place->cell, 1, 0};
    }
}

static void fill_to(Oracle *oracle, int state, int from, int to) {
    Position positions[GAME_RINGS + 1] = {0};
    bool open[MAX_GATES + 1] = {false};
    state_numbered(oracle->game, state, positions + 1);
    open[oracle->places[from].twin_gate + 1] = open[oracle->places[to].twin_gate + 1] = true;
    fill_from(oracle->fill, positions, &oracle->places[from].spot, open + 1);
}

static uint64_t walks_from(Oracle *oracle, int state, int from) {
    uint64_t *walks = &oracle->walks[state][from];
    if (*walks)
        return *walks;
    for (int is_gate = false; is_gate <= true; is_gate++)
        for (int to = 0; to < oracle->place_count; to++) {
            if (is_gate != (oracle->places[to].twin_gate >= 0))
                continue;
            if (is_gate || to == OUTSIDE)
                fill_to(oracle, state, from, to);
            *walks |= (uint64_t)fill_has_spot(oracle->fill, &oracle->places[to].spot) << to;
        }
    return *walks;
}

static bool enter(const Oracle *oracle, const GamePlace *place, GameSituation *at) {
    char needs = place->letter == 'B' ? 'b' : 'a';
    int held = 0;
    for (int key = 0; key < oracle->key_count; key++)
        held += at->keys >> key & (oracle->key_letters[key] == needs);
    for (int gate = 0; gate < oracle->gate_count; gate++)
        held -= at->paid >> gate & (tolower(oracle->gate_letters[gate]) == needs);
    if (place->letter && !(at->paid & place->gate) && held == 0)
        return false;
    if (place->letter && place->letter != 'C' && oracle->game->spends[place->letter - 'A'])
        at->paid |= (int)place->gate;
    at->keys |= (int)place->keys;
    at->place = (int)(place - oracle->places);
    at->has_left = !oracle->game->rides;
    return true;
}

/* Step by step, so that no stop is jumped. */
static bool make_move(const RandomGame *game, int move, int sign, int *number) {
    uint16_t state[GAME_RINGS];
    state_numbered(game, *number, state);
    for (int i = 0; i < game->ring_count; i++) {
        int steps = sign * (game->move_count ? game->moves[move][i] : move == i),
            count = game->rings[i].positions;
        int last = (game->rings[i].first + game->rings[i].length - 1) % count;
        for (; steps != 0; steps -= COMPARE(steps, 0)) {
            if (game->rings[i].length && state[i] == (steps > 0 ? last : game->rings[i].first))
                return false;
            state[i] = (state[i] + count + COMPARE(steps, 0)) % count;
        }
    }
    *number = game_state_number(game, state);
    return true;
}

/* All situations that can be come to, each with its fewest moves, and all steps between them. */
typedef struct {
    Intern situations;
    LIST(int) moves;
    LIST(Cell) steps; /* from x to y */
} Exploration;

static GameSituation situation_at(const Exploration *found, size_t number) {
    return *(const GameSituation *)intern_key(&found->situations, number);
}

static void add_situation(Exploration *found, int from, GameSituation to, int moves) {
    uint32_t number = intern_add(&found->situations, &to, sizeof to);
    assert_true(number < found->moves.count || PUSH(found->situations.pool, found->moves, moves));
    assert_true(PUSH(found->situations.pool, found->steps, (Cell){from, (int)number}));
}

static Exploration explore(Oracle *oracle, int barred) {
    const RandomGame *game = oracle->game;
    Exploration found = {.situations.pool = &oracle->pool};
    uint16_t initial[GAME_RINGS];
    for (int ring = 0; ring < game->ring_count; ring++)
        initial[ring] = game->rings[ring].initial;
    if (game_state_number(game, initial) != barred)
        add_situation(&found, 0, (GameSituation){.state = game_state_number(game, initial)}, 0);
    for (int walked = 0, moved = 0; walked < (int)found.moves.count;) {
        for (; walked < (int)found.moves.count; walked++)
            for (int to = 0; to < oracle->place_count; to++) {
                GameSituation at = situation_at(&found, walked);
                if (at.place != CENTER && to != at.place &&
                    walks_from(oracle, at.state, at.place) >> to & 1 &&
                    enter(oracle, &oracle->places[to], &at))
                    add_situation(&found, walked, at, found.moves.items[walked]);
            }
        for (; moved < walked; moved++)
            for (int i = 0; i < 2 * (game->move_count ? game->move_count : game->ring_count);
                 i += 1 + game->is_one_way) {
                GameSituation at = situation_at(&found, moved);
                if (at.place != CENTER && !at.has_left &&
                    make_move(game, i / 2, i % 2 ? -1 : 1, &at.state) && at.state != barred)
                    add_situation(&found, moved, at, found.moves.items[moved] + 1);
            }
    }
    return found;
}

static int fewest_to_win(const Exploration *found) {
    for (size_t i = 0; i < found->moves.count; i++)
        if (situation_at(found, i).place == CENTER)
            return found->moves.items[i];
    return -1;
}

static int fewest_to_trap(Oracle *oracle, const Exploration *found, const bool *solved) {
    bool *can_win = NEW(&oracle->pool, bool, found->moves.count);
    assert_non_null(can_win);
    for (size_t i = 0; i < found->moves.count; i++)
        can_win[i] = situation_at(found, i).place == CENTER;
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = found->steps.count; i-- > 0;) {
            Cell step = found->steps.items[i];
            changed |= can_win[step.y] && !can_win[step.x];
            can_win[step.x] |= can_win[step.y];
        }
    }
    for (size_t i = 0; i < found->moves.count; i++) {
        GameSituation at = situation_at(found, i);
        if (!can_win[i] &&
            (!at.has_left || (at.state == oracle->game->solution && solved[at.state])))
            return found->moves.items[i];
    }
    return -1;
}

GameTruth game_truth(const RandomGame *game) {
    static Oracle oracle;
    Error error;
    oracle = (Oracle){.game = game, .pool.error = &error};
    open_twin(&oracle);
    RandomGame waiting = *game;
    waiting.rides = false;
    oracle.game = &waiting;
    Exploration found = explore(&oracle, -1);
    GameTruth truth = {0};
    for (int state = 0; state < state_count(game); state++)
        truth.moves_to[state] = -1;
    for (size_t i = 0; i < found.moves.count; i++) {
        GameSituation at = situation_at(&found, i);
        truth.moves_to[at.state] = found.moves.items[i];
        truth.solved[at.state] |= at.place == CENTER;
    }
    oracle.game = game;
    found = explore(&oracle, -1);
    truth.endings[RINGPROOF_WIN] = fewest_to_win(&found);
    truth.endings[RINGPROOF_TRAP] = fewest_to_trap(&oracle, &found, truth.solved);
    found = explore(&oracle, game->solution);
    truth.endings[RINGPROOF_BYPASS] =
        game->rides && game->solution >= 0 ? fewest_to_win(&found) : -1;
    ringproof_close(oracle.twin);
    pool_free(&oracle.pool);
    return truth;
}
