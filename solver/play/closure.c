#include "solver/play/closure.h"
#include "support/numbers.h"

/* No move that keeps to the row leads out of these bits, but into a barred state. */
struct SharedRow {
    uint32_t holders;
    bool is_full;
    Word words[];
};

/* First in, first out, and no number is in it twice. */
typedef struct {
    uint32_t *items;
    bool *has;
    uint32_t size, first, count;
} Backlog;

typedef struct {
    Pool *pool;
    Closure *closure;
    const Grid *grid;
    const GridMove *moves, *undoings; /* in the direction of the search */
    int move_count;                   /* with the leaps, unless they might jump a barred state */
    Backlog nodes, rows;              /* that have grown; the rows are of one node */
    /* If moves lead from any state to any other: the rows of them all, which a node has either
     * whole or not at all. */
    SharedRow **whole;
} Spreader;

static const Word NO_BITS[WORD_BITS];

static bool backlog_init(Pool *pool, uint32_t size, Backlog *backlog) {
    *backlog = (Backlog){NEW(pool, uint32_t, size), NEW(pool, bool, size), .size = size};
    return backlog->items && backlog->has;
}

static void backlog_add(Backlog *backlog, uint32_t item) {
    if (backlog->has[item])
        return;
    uint32_t end = backlog->first + backlog->count++;
    backlog->items[end < backlog->size ? end : end - backlog->size] = item;
    backlog->has[item] = true;
}

static uint32_t backlog_take(Backlog *backlog) {
    uint32_t item = backlog->items[backlog->first];
    backlog->first = backlog->first + 1 < backlog->size ? backlog->first + 1 : 0;
    backlog->count--;
    backlog->has[item] = false;
    return item;
}

static SharedRow *row_of(const Closure *closure, uint32_t node, uint32_t row) {
    return closure->rows[node] ? closure->rows[node][row] : NULL;
}

static const Word *words_of(const SharedRow *row) {
    return row ? row->words : NO_BITS;
}

static const Word *barred_in(const Spreader *spreader, uint32_t row) {
    const RowBits *const *barred = spreader->closure->plan.barred;
    return barred && barred[row] ? barred[row]->words : NO_BITS;
}

static void hold(Pool *pool, SharedRow **place, SharedRow *row) {
    row->holders++;
    if (*place && --(*place)->holders == 0)
        pool_drop(pool, *place);
    *place = row;
}

/* Adds the `used` words of `bits`, and all that they lead to within the row. Empties `bits`. */
static bool add_bits(Spreader *spreader, uint32_t node, uint32_t row, Word *bits, Word used) {
    const Grid *grid = spreader->grid;
    const Word *barred = barred_in(spreader, row);
    SharedRow ***rows = &spreader->closure->rows[node], *own = row_of(spreader->closure, node, row);
    bool has_grown = false;
    while (used) {
        int word = __builtin_ctzll(used);
        Word fresh = bits[word] & ~words_of(own)[word] & ~barred[word];
        bits[word] = 0;
        used &= used - 1;
        if (!fresh)
            continue;
        if (!own || own->holders > 1) {
            size_t size = grid->words * sizeof(Word);
            SharedRow *copy = pool_alloc(spreader->pool, 1, sizeof *copy + size);
            if (!copy ||
                !(*rows || (*rows = NEW(spreader->pool, SharedRow *, spreader->rows.size))))
                return false;
            memcpy(copy->words, words_of(own), size);
            hold(spreader->pool, &(*rows)[row], own = copy);
        }
        own->words[word] |= fresh;
        has_grown = true;
        for (int i = 0; i < spreader->move_count; i++)
            if (spreader->moves[i].sources[row] == row)
                used |= grid_shift(&spreader->moves[i], word, fresh, bits);
    }
    if (has_grown) {
        own->is_full = memcmp(own->words, grid->all->words, grid->words * sizeof(Word)) == 0;
        backlog_add(&spreader->rows, row);
        backlog_add(&spreader->nodes, node);
    }
    return true;
}

static bool is_within(const Grid *grid, const SharedRow *row, const SharedRow *other) {
    if (!row || row == other || (other && other->is_full))
        return true;
    Word outside = 0;
    for (int word = 0; word < grid->words; word++)
        outside |= row->words[word] & ~words_of(other)[word];
    return !outside;
}

static bool move_row(Spreader *spreader, uint32_t node, const GridMove *move, uint32_t from,
                     uint32_t to) {
    const Grid *grid = spreader->grid;
    SharedRow **rows = spreader->closure->rows[node];
    if (rows[to] && (rows[to]->is_full || (move->keeps_columns && rows[to] == rows[from])))
        return true;
    if (move->keeps_columns && barred_in(spreader, from) == NO_BITS &&
        barred_in(spreader, to) == NO_BITS && is_within(grid, rows[to], rows[from])) {
        if (!is_within(grid, rows[from], rows[to]))
            backlog_add(&spreader->rows, to);
        hold(spreader->pool, &rows[to], rows[from]);
        return true;
    }
    Word bits[WORD_BITS] = {0}, used = 0;
    for (int word = 0; word < grid->words; word++)
        if (rows[from]->words[word])
            used |= grid_shift(move, word, rows[from]->words[word], bits);
    return add_bits(spreader, node, to, bits, used);
}

static void add_whole(Spreader *spreader, uint32_t node, uint32_t row, Word *bits, Word used) {
    EACH_BIT (word, used) {
        if (bits[word] & words_of(spreader->whole[row])[word]) {
            spreader->closure->rows[node] = spreader->whole;
            backlog_add(&spreader->nodes, node);
        }
        bits[word] = 0;
    }
}

/* Like add_bits, and goes on into the other rows. */
static bool spread(Spreader *spreader, uint32_t node, uint32_t row, Word *bits, Word used) {
    if (spreader->whole) {
        add_whole(spreader, node, row, bits, used);
        return true;
    }
    bool ok = add_bits(spreader, node, row, bits, used);
    while (ok && spreader->rows.count > 0) {
        uint32_t from = backlog_take(&spreader->rows);
        for (int i = 0; ok && i < spreader->move_count; i++) {
            uint32_t to = spreader->undoings[i].sources[from];
            ok = to == NO_ROW || to == from ||
                 move_row(spreader, node, &spreader->moves[i], from, to);
        }
    }
    return ok;
}

static bool walk_from(Spreader *spreader, uint32_t node, uint32_t row, Word *bits) {
    const Closure *closure = spreader->closure;
    const WalkGraph *graph = closure->plan.graph;
    const WalkEdges *edges = closure->plan.backwards ? &graph->backwards : &graph->forwards;
    for (uint32_t i = edges->begins[node]; i < edges->begins[node + 1]; i++) {
        WalkEdge edge = edges->edges[i];
        if (spreader->whole && closure_has_node(closure, edge.to))
            continue;
        const GridDoor *door = grid_door(spreader->grid, row, edge.connection, ~(Word)0);
        if (!door)
            continue;
        const SharedRow *from = row_of(closure, node, row), *to = row_of(closure, edge.to, row);
        Word used = 0;
        EACH_BIT (word, from && !(to && to->is_full) ? door->used : 0) {
            bits[word] = from->words[word] & door_word(door, word) & ~words_of(to)[word];
            used |= (Word)(bits[word] != 0) << word;
        }
        if (used && !spread(spreader, edge.to, row, bits, used))
            return false;
    }
    return true;
}

/* Taken in order, each row might get one step further from a stop than the last, and spread that
 * over all the others. In steps of the golden ratio few do. */
static uint32_t scattering_stride(uint32_t rows) {
    uint32_t stride = (uint32_t)(rows * 0.618);
    while (gcd(stride, rows) != 1)
        stride++;
    return stride;
}

/* Only a barred state, or a one-way move against a stop, can keep one state from another. */
static bool find_whole(Spreader *spreader, Word *bits) {
    Closure *closure = spreader->closure;
    const Controls *controls = &spreader->grid->puzzle->controls;
    if (closure->plan.barred || (controls->is_one_way && controls->has_stops))
        return true;
    GridCell first = grid_locate(spreader->grid, controls->initial);
    int word = first.column / WORD_BITS;
    bits[word] = (Word)1 << first.column % WORD_BITS;
    if (!spread(spreader, GOAL_NODE, first.row, bits, (Word)1 << word))
        return false;
    /* That node was only borrowed. */
    spreader->whole = closure->rows[backlog_take(&spreader->nodes)];
    closure->rows[GOAL_NODE] = NULL;
    return true;
}

bool closure_find(Pool *pool, Job *job, SearchPlan plan, uint32_t until, Closure *closure) {
    const Grid *grid = plan.grid;
    uint32_t rows = grid_row_count(grid), nodes = plan.graph->node_count;
    uint64_t stride = scattering_stride(rows);
    *closure = (Closure){plan, NEW(pool, SharedRow **, nodes)};
    Spreader spreader = {pool,
                         closure,
                         grid,
                         plan.backwards ? grid->undoings : grid->moves,
                         plan.backwards ? grid->moves : grid->undoings,
                         .move_count = grid->move_count + (plan.barred ? 0 : grid->leap_count)};
    Word bits[WORD_BITS] = {0};
    bool ok = closure->rows && backlog_init(pool, nodes, &spreader.nodes) &&
              backlog_init(pool, rows, &spreader.rows) && find_whole(&spreader, bits);
    for (uint32_t i = 0; ok && i < rows; i++) {
        uint32_t row = i * stride % rows;
        if (plan.states[row]) {
            memcpy(bits, plan.states[row]->words, grid->words * sizeof(Word));
            ok = spread(&spreader, plan.node, row, bits, plan.states[row]->used);
        }
    }
    while (ok && spreader.nodes.count > 0 && (until == NO_NODE || !closure->rows[until])) {
        uint32_t node = backlog_take(&spreader.nodes);
        for (uint32_t i = 0; ok && i < rows; i++)
            ok = walk_from(&spreader, node, i * stride % rows, bits);
        ok = ok && (job_advance(job, 0) || job_end(job, pool->error));
    }
    return ok;
}

Word closure_word(const Closure *closure, uint32_t node, uint32_t row, size_t word) {
    return words_of(row_of(closure, node, row))[word];
}

bool closure_has(const Closure *closure, Situation at) {
    return at.cell.row != NO_ROW &&
           closure_word(closure, at.node, at.cell.row, at.cell.column / WORD_BITS) >>
                   at.cell.column % WORD_BITS &
               1;
}

bool closure_is_within(const Closure *closure, const Closure *other) {
    const Grid *grid = closure->plan.grid;
    for (uint32_t node = 0; node < closure->plan.graph->node_count; node++)
        for (uint32_t row = 0; closure->rows[node] && row < grid_row_count(grid); row++)
            if (!is_within(grid, closure->rows[node][row], row_of(other, node, row)))
                return false;
    return true;
}
