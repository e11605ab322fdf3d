#include "solver/play/grid.h"

#include <string.h>

static bool turns_in(const Puzzle *puzzle, int move, int ring) {
    return move_steps(puzzle, move)[ring] != 0 &&
           (puzzle->rings[ring].positions > 1 || puzzle->rings[ring].has_stops);
}

/* How many positions it can take, as far as its own stops tell. */
static int length_of(const Puzzle *puzzle, int ring) {
    for (int move = 0; move < puzzle->controls.move_count; move++)
        if (turns_in(puzzle, move, ring))
            return ring_travel(&puzzle->rings[ring]).length;
    return 1;
}

static void choose_columns(Grid *grid) {
    const Puzzle *puzzle = grid->puzzle;
    int lengths[MAX_RINGS];
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        lengths[ring] = length_of(puzzle, ring);
    for (grid->columns = 1;;) {
        int best = 0, longest = 1;
        for (int ring = 0; ring < puzzle->ring_count; ring++)
            if (!grid->weights[ring] && lengths[ring] > longest &&
                grid->columns * lengths[ring] <= MOST_COLUMNS)
                longest = lengths[best = ring];
        if (longest == 1)
            break;
        grid->weights[best] = grid->columns;
        grid->columns *= longest;
    }
    grid->words = (grid->columns + WORD_BITS - 1) / WORD_BITS;
}

static size_t state_size(const Grid *grid) {
    return grid->puzzle->ring_count * sizeof(Position);
}

static int position_in(const Grid *grid, int ring, int column) {
    const Ring *of = &grid->puzzle->rings[ring];
    Span travel = ring_travel(of);
    return (travel.first + column / grid->weights[ring] % travel.length) % of->positions;
}

/* Takes the column out of a state, which leaves its row. */
static int take_column(const Grid *grid, Position *state) {
    int column = 0;
    for (int ring = 0; ring < grid->puzzle->ring_count; ring++)
        if (grid->weights[ring]) {
            column += grid->weights[ring] * ring_steps_in(&grid->puzzle->rings[ring], state[ring]);
            state[ring] = 0;
        }
    return column;
}

static void put_column(const Grid *grid, int column, Position *state) {
    for (int ring = 0; ring < grid->puzzle->ring_count; ring++)
        if (grid->weights[ring])
            state[ring] = position_in(grid, ring, column);
}

GridCell grid_locate(const Grid *grid, const Position *state) {
    Position row[MAX_RINGS];
    memcpy(row, state, state_size(grid));
    int column = take_column(grid, row);
    return (GridCell){intern_find(&grid->rows, row, state_size(grid)), column};
}

void grid_state(const Grid *grid, GridCell cell, Position *state) {
    memcpy(state, intern_key(&grid->rows, cell.row), state_size(grid));
    put_column(grid, cell.column, state);
}

/* Makes a move on the columns' rings alone, or on the others. */
static bool move_part(const Grid *grid, const GridMove *move, int sign, bool of_columns,
                      Position *state) {
    const Puzzle *puzzle = grid->puzzle;
    for (int ring = 0; ring < puzzle->ring_count; ring++) {
        int64_t steps = (int64_t)sign * move->sign * move_steps(puzzle, move->move)[ring];
        if (steps != 0 && (grid->weights[ring] != 0) == of_columns &&
            !ring_step(&puzzle->rings[ring], steps, &state[ring]))
            return false;
    }
    return true;
}

/* Whether it turns several rings, one of which could take so many steps. */
static bool may_leap(const Puzzle *puzzle, int move, int times) {
    int turned = 0, longest = 0;
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        if (turns_in(puzzle, move, ring)) {
            turned++;
            longest = MAX(longest, ring_travel(&puzzle->rings[ring]).length);
        }
    return turned > 1 && times < longest;
}

static bool list_moves(Pool *pool, Grid *grid) {
    enum { LEAP_GROWTH = 8 };
    const Puzzle *puzzle = grid->puzzle;
    LIST(GridMove) moves = {0};
    bool ok = true;
    for (int move = 0; move < puzzle->controls.move_count; move++) {
        bool turns = false;
        for (int ring = 0; ring < puzzle->ring_count; ring++)
            turns |= turns_in(puzzle, move, ring);
        for (int sign = 1; turns && sign >= (puzzle->controls.is_one_way ? 1 : -1); sign -= 2)
            ok = ok && PUSH(pool, moves, (GridMove){.move = move, .sign = sign});
    }
    grid->move_count = moves.count;
    for (int i = 0; i < grid->move_count; i++) {
        int move = moves.items[i].move, sign = moves.items[i].sign;
        for (int times = LEAP_GROWTH; may_leap(puzzle, move, times); times *= LEAP_GROWTH)
            ok = ok && PUSH(pool, moves, (GridMove){.move = move, .sign = sign * times});
    }
    grid->leap_count = (int)moves.count - grid->move_count;
    grid->moves = moves.items;
    ok = ok && (grid->undoings = NEW(pool, GridMove, moves.count));
    for (size_t i = 0; ok && i < moves.count; i++)
        grid->undoings[i] = (GridMove){.move = moves.items[i].move, .sign = -moves.items[i].sign};
    return ok;
}

static bool list_rows(Grid *grid) {
    Position state[MAX_RINGS];
    memcpy(state, grid->puzzle->controls.initial, sizeof state);
    take_column(grid, state);
    bool ok = intern_add(&grid->rows, state, state_size(grid)) != INTERN_NONE;
    for (uint32_t row = 0; ok && row < grid_row_count(grid); row++)
        for (int i = 0; ok && i < grid->move_count; i++) {
            memcpy(state, intern_key(&grid->rows, row), state_size(grid));
            ok = !move_part(grid, &grid->moves[i], 1, false, state) ||
                 intern_add(&grid->rows, state, state_size(grid)) != INTERN_NONE;
        }
    return ok;
}

static bool add_shift(Pool *pool, GridMove *move, int from, int to) {
    Shift shift = {(Word)1 << from % WORD_BITS, to / WORD_BITS, wrap(to - from, WORD_BITS)};
    for (size_t i = move->begins[from / WORD_BITS]; i < move->shifts.count; i++) {
        Shift *other = &move->shifts.items[i];
        if (other->to == shift.to && other->rotation == shift.rotation) {
            other->mask |= shift.mask;
            return true;
        }
    }
    return PUSH(pool, move->shifts, shift);
}

static bool tabulate_move(Pool *pool, const Grid *grid, GridMove *move) {
    Position state[MAX_RINGS];
    if (!(move->sources = NEW(pool, uint32_t, grid_row_count(grid))))
        return false;
    for (uint32_t row = 0; row < grid_row_count(grid); row++) {
        memcpy(state, intern_key(&grid->rows, row), state_size(grid));
        move->sources[row] = move_part(grid, move, -1, false, state)
                                 ? intern_find(&grid->rows, state, state_size(grid))
                                 : NO_ROW;
    }
    move->keeps_columns = true;
    for (int column = 0; column < grid->columns; column++) {
        put_column(grid, column, state);
        int to = move_part(grid, move, 1, true, state) ? take_column(grid, state) : -1;
        if (to >= 0 && !add_shift(pool, move, column, to))
            return false;
        move->keeps_columns &= to == column;
        move->begins[column / WORD_BITS + 1] = move->shifts.count;
    }
    return true;
}

/* Sets a column of bits that may not be there yet. */
static bool set_bit(Pool *pool, const Grid *grid, const RowBits **bits, int column) {
    RowBits *own = *bits ? (RowBits *)*bits : pool_alloc(pool, 1 + grid->words, sizeof(Word));
    if (!own)
        return false;
    own->used |= (Word)1 << column / WORD_BITS;
    own->words[column / WORD_BITS] |= (Word)1 << column % WORD_BITS;
    *bits = own;
    return true;
}

static bool is_all(const Grid *grid, const Word *words) {
    return memcmp(words, grid->all->words, grid->words * sizeof(Word)) == 0;
}

/* From the first word that is used to the last. */
static size_t span_of(Word used) {
    return used ? WORD_BITS - __builtin_clzll(used) - __builtin_ctzll(used) : 0;
}

/* Takes each door out of its whole row of `words`, which is left empty. */
static bool pack_doors(Pool *pool, const Grid *grid, Word *words, GridDoor *doors, size_t count) {
    size_t total = 0;
    for (size_t i = 0; i < count; i++)
        if (doors[i].used == grid->open.used && is_all(grid, words + i * grid->words))
            doors[i] = grid->open;
        else
            total += span_of(doors[i].used);
    Word *packed = NEW(pool, Word, total);
    for (GridDoor *door = doors; packed && door < doors + count; door++, words += grid->words) {
        if (!door->used)
            continue;
        Word *first = words + __builtin_ctzll(door->used);
        size_t span = span_of(door->used);
        if (!door->words) {
            door->words = memcpy(packed, first, span * sizeof(Word));
            packed += span;
        }
        memset(first, 0, span * sizeof(Word));
    }
    return packed != NULL;
}

/* A seam's offset is the sum of the row's own and what the column has `added`. `words` is an empty
 * row for each connection. */
static GridDoor *doors_at(Pool *pool, const Grid *grid, int seam, int offset, const int *added,
                          Word *words) {
    const SeamConnections *of = &grid->connections->seams[seam];
    int offsets = grid->connections->maze->seams[seam].offsets;
    GridDoor *doors = NEW(pool, GridDoor, of->count);
    for (int column = 0; doors && column < grid->columns; column++) {
        int sum = offset + added[column], word = column / WORD_BITS;
        OpenConnections open =
            connections_at(grid->connections, seam, sum < offsets ? sum : sum - offsets);
        for (size_t i = 0; i < open.count; i++) {
            size_t door = open.items[i] - of->first;
            doors[door].used |= (Word)1 << word;
            words[door * grid->words + word] |= (Word)1 << column % WORD_BITS;
        }
    }
    return doors && pack_doors(pool, grid, words, doors, of->count) ? doors : NULL;
}

/* Rows of the same offset share their doors. */
static bool tabulate_doors(Pool *pool, Grid *grid, int seam) {
    enum { SIMILAR_OFFSETS = 16 };
    const Maze *maze = grid->connections->maze;
    uint64_t count = grid->connections->seams[seam].count;
    int offsets = maze->seams[seam].offsets, added[MOST_COLUMNS];
    Position state[MAX_RINGS] = {0};
    for (int column = 0; column < grid->columns; column++) {
        put_column(grid, column, state);
        added[column] = maze_offset(maze, seam, state);
    }
    SCOPED Pool scratch = pool_scratch(pool);
    GridDoor **by_offset = NEW(&scratch, GridDoor *, offsets);
    Word *words = NEW(&scratch, Word, count * grid->words);
    Word *all_nearby = NEW(pool, Word, count * (offsets / SIMILAR_OFFSETS + 1));
    if (!by_offset || !words || !all_nearby)
        return false;
    for (uint32_t row = 0; row < grid_row_count(grid); row++) {
        int offset = maze_offset(maze, seam, intern_key(&grid->rows, row));
        Word *nearby = all_nearby + offset / SIMILAR_OFFSETS * count;
        if (!by_offset[offset]) {
            if (!(by_offset[offset] = doors_at(pool, grid, seam, offset, added, words)))
                return false;
            for (size_t door = 0; door < count; door++)
                nearby[door] |= by_offset[offset][door].used;
        }
        grid->doors[(size_t)row * grid->seams + seam] = (GridDoors){by_offset[offset], nearby};
    }
    return true;
}

bool grid_build(Pool *pool, const StateSpace *space, StateSet exists,
                const Connections *connections, Grid *grid) {
    const Puzzle *puzzle = space->puzzle;
    *grid = (Grid){.puzzle = puzzle,
                   .rows.pool = pool,
                   .connections = connections,
                   .seams = connections ? connections->maze->layer_count - 1 : 0};
    choose_columns(grid);
    /* Listing rows until memory runs out would take a long time. */
    enum { LEAST_BYTES_A_ROW = 128 };
    if (count_capped(set_count(space, exists)) / grid->columns > pool->limit / LEAST_BYTES_A_ROW &&
        pool->limit != 0)
        return FAIL(pool->error, RINGPROOF_OVER_LIMIT, NOWHERE, "over the memory cap");
    bool ok = list_moves(pool, grid) && list_rows(grid);
    for (int i = 0; ok && i < grid->move_count + grid->leap_count; i++)
        ok = tabulate_move(pool, grid, &grid->moves[i]) &&
             tabulate_move(pool, grid, &grid->undoings[i]);
    for (int column = 0; ok && column < grid->columns; column++)
        ok = set_bit(pool, grid, &grid->all, column);
    if (!ok || !(grid->doors = NEW(pool, GridDoors, (uint64_t)grid_row_count(grid) * grid->seams)))
        return false;
    grid->open = (GridDoor){grid->all->used, grid->all->words};
    for (int seam = 0; ok && connections && seam < grid->seams; seam++)
        ok = connections->maze->seams[seam].is_free || tabulate_doors(pool, grid, seam);
    return ok;
}

const RowBits **grid_bits_at(Pool *pool, const Grid *grid, GridCell cell) {
    const RowBits **bits = NEW(pool, const RowBits *, grid_row_count(grid));
    return bits && set_bit(pool, grid, &bits[cell.row], cell.column) ? bits : NULL;
}

typedef struct {
    Pool *pool;
    const Grid *grid;
    const StateSpace *space;
    const Position *row;
    const RowBits **bits;
} Marker;

static bool mark_from(const Marker *marker, StateSet set, int ring, int column) {
    const Grid *grid = marker->grid;
    if (set == SET_EMPTY)
        return true;
    if (ring == grid->puzzle->ring_count)
        return set_bit(marker->pool, grid, marker->bits, column);
    int weight = grid->weights[ring];
    int length = weight ? ring_travel(&grid->puzzle->rings[ring]).length : 1;
    for (int step = 0; step < length; step++, column += weight) {
        int position = weight ? position_in(grid, ring, column) : marker->row[ring];
        if (!mark_from(marker, set_rest(marker->space, set, position), ring + 1, column))
            return false;
    }
    return true;
}

const RowBits **grid_bits_of(Pool *pool, const Grid *grid, const StateSpace *space, StateSet set) {
    const RowBits **bits =
        set == SET_FAILED ? NULL : NEW(pool, const RowBits *, grid_row_count(grid));
    for (uint32_t row = 0; bits && row < grid_row_count(grid); row++)
        if (set == SET_ALL)
            bits[row] = grid->all;
        else if (!mark_from(&(Marker){pool, grid, space, intern_key(&grid->rows, row), &bits[row]},
                            set, 0, 0))
            return NULL;
    return bits;
}
