#include "solver/play/situations.h"

#include <assert.h>
#include <omp.h>
#include <string.h>

/* What a row holds for a node is some arrays of words, end to end: all that was found, what was new
 * in the last even and odd levels, and then each bit of the levels. */
enum { SEEN, NEW_IN, LEVEL_BITS = NEW_IN + 2 };

typedef struct {
    Word *words;  /* NULL until something is found */
    Word used[2]; /* the words of each NEW_IN that count */
} NodeBits;

struct SearchRow {
    NodeBits *nodes;    /* NULL until something is found */
    uint32_t levels[2]; /* that each NEW_IN stands for, + 1 */
};

/* What has been offered to the row in hand, and not yet been looked at. */
struct SearchWorker {
    Word *offered, *used; /* by node; the first has a row of words for each */
    uint32_t *stack;      /* the nodes with any `used` */
    uint32_t stacked;
    const RowBits ***doors; /* by seam, for that row */
};

/* Runs through the numbers of the bits that are set. */
#define EACH_BIT(bit, bits)                                                                        \
    for (Word left_ = (bits), (bit); left_ && ((bit) = __builtin_ctzll(left_), true);              \
         left_ &= left_ - 1)

static inline void offer(SearchWorker *worker, size_t words, uint32_t node, Word word, Word bits) {
    if (!bits)
        return;
    worker->stack[worker->stacked] = node;
    worker->stacked += !worker->used[node];
    worker->used[node] |= (Word)1 << word;
    worker->offered[node * words + word] |= bits;
}

static void offer_moved(const Search *search, SearchWorker *worker, const GridMove *move,
                        const SearchRow *from) {
    size_t words = search->plan.grid->words, before = (search->level - 1) % 2;
    for (uint32_t node = 0; node < search->plan.graph->node_count; node++)
        EACH_BIT (word, from->nodes[node].used[before]) {
            Word bits = from->nodes[node].words[(NEW_IN + before) * words + word];
            for (uint32_t i = move->begins[word]; i < move->begins[word + 1]; i++) {
                Shift shift = move->shifts.items[i];
                Word part = bits & shift.mask;
                offer(worker, words, node, shift.to,
                      part << shift.rotation | part >> (-shift.rotation & (WORD_BITS - 1)));
            }
        }
}

static void *allocate(Search *search, size_t count, size_t size) {
    void *memory;
#pragma omp critical(ringproof_search)
    {
        memory = search->failed ? NULL : pool_alloc(search->pool, count, size);
        search->failed = !memory;
    }
    return memory;
}

/* Notes bits that are new. */
static bool record(Search *search, SearchRow *row, uint32_t node, const Word *bits, Word used) {
    size_t words = search->plan.grid->words, now = search->level % 2;
    uint32_t nodes = search->plan.graph->node_count;
    if (!row->nodes && !(row->nodes = allocate(search, nodes, sizeof(NodeBits))))
        return false;
    for (uint32_t i = 0; row->levels[now] != search->level + 1 && i < nodes; i++)
        row->nodes[i].used[now] = 0;
    row->levels[now] = search->level + 1;
    NodeBits *own = &row->nodes[node];
    if (!own->words &&
        !(own->words = allocate(search, (LEVEL_BITS + search->level_bits) * words, sizeof(Word))))
        return false;
    Word *fresh = &own->words[(NEW_IN + now) * words];
    EACH_BIT (word, used) {
        own->words[SEEN * words + word] |= bits[word];
        fresh[word] = bits[word] | (own->used[now] >> word & 1 ? fresh[word] : 0);
    }
    own->used[now] |= used;
    EACH_BIT (bit, search->level_bits ? search->level : 0)
        for (size_t word = 0; word < words; word++)
            own->words[(LEVEL_BITS + bit) * words + word] |= used >> word & 1 ? bits[word] : 0;
    return true;
}

static void offer_walked(const Search *search, SearchWorker *worker, uint32_t node,
                         const Word *bits, Word used) {
    const SearchPlan *plan = &search->plan;
    const Connections *connections = plan->graph->connections;
    const WalkEdges *edges = plan->backwards ? &plan->graph->backwards : &plan->graph->forwards;
    for (uint32_t i = edges->begins[node]; i < edges->begins[node + 1]; i++) {
        WalkEdge edge = edges->edges[i];
        int seam = connections->list.items[edge.connection].seam;
        const RowBits *door =
            seam == NO_SEAM || !worker->doors[seam]
                ? plan->grid->all
                : worker->doors[seam][edge.connection - connections->seams[seam].first];
        EACH_BIT (word, door ? used & door->used : 0)
            offer(worker, plan->grid->words, edge.to, word, bits[word] & door->words[word]);
    }
}

static void find_doors(const Search *search, SearchWorker *worker, uint32_t row) {
    const Grid *grid = search->plan.grid;
    const Connections *connections = search->plan.graph->connections;
    for (int seam = 0; connections && seam + 1 < connections->maze->layer_count; seam++)
        if (grid->doors[seam])
            worker->doors[seam] = grid->doors[seam][maze_offset(connections->maze, seam,
                                                                intern_key(&grid->rows, row))];
}

/* Keeps what is new of all that was offered, and walks on from there. */
static void walk(Search *search, SearchWorker *worker, uint32_t number) {
    SearchRow *row = &search->rows[number];
    const RowBits *barred = search->plan.barred ? search->plan.barred[number] : NULL;
    size_t words = search->plan.grid->words;
    find_doors(search, worker, number);
    while (worker->stacked > 0) {
        uint32_t node = worker->stack[--worker->stacked];
        const Word *seen = row->nodes ? row->nodes[node].words : NULL;
        Word bits[WORD_BITS], used = 0;
        EACH_BIT (word, worker->used[node]) {
            Word *offered = &worker->offered[node * words + word];
            bits[word] = *offered & ~(seen ? seen[word] : 0) & ~(barred ? barred->words[word] : 0);
            used |= (Word)(bits[word] != 0) << word;
            *offered = 0;
        }
        worker->used[node] = 0;
        if (used && record(search, row, node, bits, used))
            offer_walked(search, worker, node, bits, used);
    }
}

/* Whether anything is new in it. */
static bool make_row(Search *search, SearchWorker *worker, uint32_t row) {
    const SearchPlan *plan = &search->plan;
    const GridMove *moves = plan->backwards ? plan->grid->undoings : plan->grid->moves;
    const RowBits *first = search->level == 0 ? plan->states[row] : NULL;
    EACH_BIT (word, first ? first->used : 0)
        offer(worker, plan->grid->words, plan->node, word, first->words[word]);
    for (int i = 0; search->level > 0 && i < plan->grid->move_count; i++) {
        uint32_t source = moves[i].sources[row];
        if (source != NO_ROW &&
            search->rows[source].levels[(search->level - 1) % 2] == search->level)
            offer_moved(search, worker, &moves[i], &search->rows[source]);
    }
    if (worker->stacked > 0)
        walk(search, worker, row);
    return search->rows[row].levels[search->level % 2] == search->level + 1;
}

static bool make_level(Search *search) {
    enum { ROWS_AT_ONCE = 8, LEAST_WORDS_TO_SHARE = 1 << 14 };
    const Grid *grid = search->plan.grid;
    uint32_t rows = grid_row_count(grid);
    bool is_large =
        (size_t)rows * grid->words * search->plan.graph->node_count >= LEAST_WORDS_TO_SHARE;
    bool has_news = false;
#pragma omp parallel for num_threads(search->job->threads) schedule(dynamic, ROWS_AT_ONCE)         \
    reduction(||                                                                                   \
              : has_news) if (is_large)
    for (uint32_t row = 0; row < rows; row++)
        has_news |= make_row(search, search->workers[omp_get_thread_num()], row);
    search->is_done = !has_news;
    /* The number of levels is not known, so progress only says that the search goes on. */
    return !search->failed &&
           (job_advance(search->job, 0) || job_end(search->job, search->pool->error));
}

static SearchWorker *worker_new(Pool *pool, const SearchPlan *plan) {
    size_t nodes = plan->graph->node_count;
    SearchWorker *worker = pool_alloc_aligned(pool, 1, sizeof *worker);
    bool ok =
        worker &&
        (worker->offered = pool_alloc_aligned(pool, nodes * plan->grid->words, sizeof(Word))) &&
        (worker->used = pool_alloc_aligned(pool, nodes, sizeof(Word))) &&
        (worker->stack = pool_alloc_aligned(pool, nodes + 1, sizeof(uint32_t))) &&
        (worker->doors = NEW(pool, const RowBits **, 2 * plan->grid->puzzle->ring_count + 1));
    return ok ? worker : NULL;
}

bool search_begin(Pool *pool, Job *job, SearchPlan plan, Search *search) {
    *search = (Search){plan, pool, job, .rows = NEW(pool, SearchRow, grid_row_count(plan.grid)),
                       .workers = NEW(pool, SearchWorker *, job->threads)};
    while (plan.deepest >> search->level_bits)
        search->level_bits++;
    bool ok = search->rows && search->workers;
    for (int thread = 0; ok && thread < job->threads; thread++)
        ok = (search->workers[thread] = worker_new(pool, &plan));
    return ok && make_level(search);
}

bool search_advance(Search *search) {
    search->level++;
    assert(!search->plan.deepest || search->level <= search->plan.deepest);
    return make_level(search);
}

bool search_to_end(Search *search) {
    while (!search->is_done)
        if (!search_advance(search))
            return false;
    return true;
}

static Word word_of(const Search *search, uint32_t row, uint32_t node, size_t array, size_t word) {
    const NodeBits *nodes = search->rows[row].nodes;
    return nodes && nodes[node].words ? nodes[node].words[array * search->plan.grid->words + word]
                                      : 0;
}

bool search_pick(const Search *search, uint32_t node, const Search *outside, Situation *found) {
    uint32_t now = search->level % 2,
             end = node == NO_NODE ? search->plan.graph->node_count : node + 1;
    for (uint32_t row = 0; row < grid_row_count(search->plan.grid); row++)
        for (uint32_t at = node == NO_NODE ? 0 : node;
             at < end && search->rows[row].levels[now] == search->level + 1; at++)
            EACH_BIT (word, search->rows[row].nodes[at].used[now]) {
                Word bits = word_of(search, row, at, NEW_IN + now, word) &
                            ~(outside ? word_of(outside, row, at, SEEN, word) : 0);
                if (bits) {
                    *found = (Situation){{row, (int)word * WORD_BITS + __builtin_ctzll(bits)}, at};
                    return true;
                }
            }
    return false;
}

static bool bit_of(const Search *search, Situation at, size_t array) {
    return word_of(search, at.cell.row, at.node, array, at.cell.column / WORD_BITS) >>
               at.cell.column % WORD_BITS &
           1;
}

bool search_has(const Search *search, Situation situation) {
    return situation.cell.row != NO_ROW && bit_of(search, situation, SEEN);
}

uint32_t search_level_of(const Search *search, Situation situation) {
    uint32_t level = 0;
    for (int bit = 0; bit < search->level_bits; bit++)
        level |= (uint32_t)bit_of(search, situation, LEVEL_BITS + bit) << bit;
    return level;
}
