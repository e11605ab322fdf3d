#include "solver/play/situations.h"

#include "support/platform/threads.h"

#include <assert.h>
#include <string.h>

/* What was new in a row in one level. For each node in turn it has the node's number, a bit for
 * each word with news, and those words. A node may come more than once. */
typedef struct {
    size_t begin;    /* in the worker's news */
    uint32_t length; /* 0 for none */
    int worker;
} RowNews;

enum { NEWS_NODE, NEWS_USED, NEWS_WORDS };

struct SearchRow {
    /* By node: the words that were found, then as many for each bit of their levels, and then the
     * level in which each word was first met. Each is NULL until something is found. */
    Word **found;
    RowNews news[2]; /* of the last even and odd levels */
};

/* Later levels count as the highest, which only makes bounds looser. */
typedef uint16_t FirstLevel;

struct SearchWorker {
    int number;
    LIST(Word) news[2];
    /* What has been offered to the row in hand, and not yet been looked at. */
    Word *offered, *used; /* by node; the first has a row of words for each */
    uint32_t *queue;      /* the nodes with any `used`; it wraps round */
    uint32_t first, end, mask;
};

static Word *found_in(const Search *search, uint32_t row, uint32_t node) {
    return search->rows[row].found ? search->rows[row].found[node] : NULL;
}

static FirstLevel *first_levels(const Search *search, Word *found) {
    return (FirstLevel *)(found + (1 + search->level_bits) * search->plan.grid->words);
}

static const Word *news_of(const Search *search, uint32_t row, uint32_t level, const Word **end) {
    RowNews news = search->rows[row].news[level % 2];
    if (news.length == 0)
        return *end = NULL;
    const Word *begin = search->workers[news.worker]->news[level % 2].items + news.begin;
    *end = begin + news.length;
    return begin;
}

static inline void mark_offered(SearchWorker *worker, uint32_t node, Word used) {
    if (used && !worker->used[node])
        worker->queue[worker->end++ & worker->mask] = node;
    worker->used[node] |= used;
}

static void offer_moved(const Search *search, SearchWorker *worker, const GridMove *move,
                        uint32_t from) {
    size_t words = search->plan.grid->words;
    const Word *end, *news = news_of(search, from, search->level - 1, &end);
    while (news != end) {
        Word node = news[NEWS_NODE], used = news[NEWS_USED], moved = 0;
        Word *offered = &worker->offered[node * words];
        news += NEWS_WORDS;
        if (move->keeps_columns)
            EACH_BIT (word, moved = used)
                offered[word] |= *news++;
        else
            EACH_BIT (word, used)
                moved |= grid_shift(move, word, *news++, offered);
        mark_offered(worker, node, moved);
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

static bool reserve_news(Search *search, SearchWorker *worker) {
    size_t now = search->level % 2, most = NEWS_WORDS + WORD_BITS;
    bool ok = worker->news[now].count + most <= worker->news[now].capacity;
    if (!ok) {
#pragma omp critical(ringproof_search)
        {
            ok = !search->failed && RESERVE(search->pool, worker->news[now], most);
            search->failed = !ok;
        }
    }
    return ok;
}

/* Notes bits that are new. */
static bool record(Search *search, SearchWorker *worker, uint32_t row, uint32_t node,
                   const Word *bits, Word used) {
    size_t words = search->plan.grid->words, now = search->level % 2;
    size_t size = (1 + search->level_bits) * sizeof(Word) + sizeof(FirstLevel);
    Word ***nodes = &search->rows[row].found;
    if (!(*nodes || (*nodes = allocate(search, search->plan.graph->node_count, sizeof(Word *)))) ||
        !((*nodes)[node] || ((*nodes)[node] = allocate(search, words, size))) ||
        !reserve_news(search, worker))
        return false;
    Word *found = (*nodes)[node], *news = worker->news[now].items + worker->news[now].count;
    FirstLevel *firsts = first_levels(search, found);
    news[NEWS_NODE] = node;
    news[NEWS_USED] = used;
    news += NEWS_WORDS;
    EACH_BIT (word, used) {
        if (!found[word])
            firsts[word] = MIN(search->level, UINT16_MAX);
        found[word] |= *news++ = bits[word];
    }
    worker->news[now].count = news - worker->news[now].items;
    EACH_BIT (bit, search->level_bits ? search->level : 0)
        EACH_BIT (word, used)
            found[(1 + bit) * words + word] |= bits[word];
    return true;
}

static void offer_walked(const Search *search, SearchWorker *worker, uint32_t row, uint32_t node,
                         const Word *bits, Word used) {
    const SearchPlan *plan = &search->plan;
    const WalkEdges *edges = plan->backwards ? &plan->graph->backwards : &plan->graph->forwards;
    for (uint32_t i = edges->begins[node], end = edges->begins[node + 1]; i < end; i++) {
        WalkEdge edge = edges->edges[i];
        const GridDoor *door = grid_door(plan->grid, row, edge.connection, used);
        if (!door)
            continue;
        Word *offered = &worker->offered[(size_t)edge.to * plan->grid->words], passed = 0;
        EACH_BIT (word, used & door->used) {
            Word through = bits[word] & door_word(door, word);
            offered[word] |= through;
            passed |= (Word)(through != 0) << word;
        }
        mark_offered(worker, edge.to, passed);
    }
}

/* Drops the bits that the opposite search did not find, or not soon enough. */
static void keep_in_bounds(const Search *search, uint32_t row, uint32_t node, Word *bits,
                           Word used) {
    const Search *opposite = search->bounds.opposite;
    Word *found = found_in(opposite, row, node);
    uint32_t left = search->bounds.moves - search->level;
    EACH_BIT (word, used)
        bits[word] &= found && first_levels(opposite, found)[word] <= left ? found[word] : 0;
}

/* Keeps what is new of all that was offered, and walks on from there. */
static void walk(Search *search, SearchWorker *worker, uint32_t row) {
    const RowBits *barred = search->plan.barred ? search->plan.barred[row] : NULL;
    size_t words = search->plan.grid->words;
    while (worker->first != worker->end) {
        uint32_t node = worker->queue[worker->first++ & worker->mask];
        const Word *found = found_in(search, row, node);
        Word bits[WORD_BITS], used = 0, *offered = &worker->offered[node * words];
        if (search->bounds.opposite)
            keep_in_bounds(search, row, node, offered, worker->used[node]);
        EACH_BIT (word, worker->used[node]) {
            bits[word] =
                offered[word] & ~(found ? found[word] : 0) & ~(barred ? barred->words[word] : 0);
            used |= (Word)(bits[word] != 0) << word;
            offered[word] = 0;
        }
        worker->used[node] = 0;
        if (used && record(search, worker, row, node, bits, used))
            offer_walked(search, worker, row, node, bits, used);
    }
}

static void make_row(Search *search, SearchWorker *worker, uint32_t row) {
    const SearchPlan *plan = &search->plan;
    const GridMove *moves = plan->backwards ? plan->grid->undoings : plan->grid->moves;
    const RowBits *first = search->level == 0 ? plan->states[row] : NULL;
    size_t words = plan->grid->words, now = search->level % 2, begin = worker->news[now].count;
    if (first) {
        memcpy(&worker->offered[plan->node * words], first->words, words * sizeof(Word));
        mark_offered(worker, plan->node, first->used);
    }
    for (int i = 0; search->level > 0 && i < plan->grid->move_count; i++)
        if (moves[i].sources[row] != NO_ROW)
            offer_moved(search, worker, &moves[i], moves[i].sources[row]);
    walk(search, worker, row);
    search->rows[row].news[now] = (RowNews){begin, worker->news[now].count - begin, worker->number};
}

static size_t count_news(const Search *search, uint32_t level) {
    size_t count = 0;
    for (int thread = 0; thread < search->job->threads; thread++)
        count += search->workers[thread]->news[level % 2].count;
    return count;
}

static bool make_level(Search *search) {
    enum { ROWS_AT_ONCE = 16, LEAST_WORDS_TO_SHARE = 1 << 14 };
    uint32_t rows = grid_row_count(search->plan.grid);
    bool is_large = count_news(search, search->level - 1) >= LEAST_WORDS_TO_SHARE;
    for (int thread = 0; thread < search->job->threads; thread++)
        search->workers[thread]->news[search->level % 2].count = 0;
#pragma omp parallel for num_threads(search->job->threads)                                         \
    schedule(dynamic, ROWS_AT_ONCE) if (is_large)
    for (uint32_t row = 0; row < rows; row++)
        make_row(search, search->workers[omp_get_thread_num()], row);
    search->is_done = count_news(search, search->level) == 0;
    /* The number of levels is not known, so progress only says that the search goes on. */
    return !search->failed &&
           (job_advance(search->job, 0) || job_end(search->job, search->pool->error));
}

static SearchWorker *worker_new(Pool *pool, const SearchPlan *plan, int number) {
    uint64_t nodes = plan->graph->node_count;
    SearchWorker *worker = pool_alloc_aligned(pool, 1, sizeof *worker);
    if (!worker)
        return NULL;
    worker->number = number;
    while (worker->mask < nodes)
        worker->mask = 2 * worker->mask + 1;
    bool ok =
        (worker->offered = pool_alloc_aligned(pool, nodes * plan->grid->words, sizeof(Word))) &&
        (worker->used = pool_alloc_aligned(pool, nodes, sizeof(Word))) &&
        (worker->queue = pool_alloc_aligned(pool, (size_t)worker->mask + 1, sizeof(uint32_t)));
    return ok ? worker : NULL;
}

bool search_begin(Pool *pool, Job *job, SearchPlan plan, SearchBounds bounds, Search *search) {
    *search = (Search){plan,
                       bounds,
                       pool,
                       job,
                       .rows = NEW(pool, SearchRow, grid_row_count(plan.grid)),
                       .workers = NEW(pool, SearchWorker *, job->threads)};
    while (bounds.notes_levels && bounds.moves >> search->level_bits)
        search->level_bits++;
    bool ok = search->rows && search->workers;
    for (int thread = 0; ok && thread < job->threads; thread++)
        ok = (search->workers[thread] = worker_new(pool, &plan, thread));
    return ok && make_level(search);
}

bool search_advance(Search *search) {
    search->level++;
    assert(!search->bounds.opposite || search->level <= search->bounds.moves);
    return make_level(search);
}

/* The lowest node, and then the lowest column. */
static bool pick_in_row(const Search *search, uint32_t row, uint32_t node, const Closure *outside,
                        Situation *found) {
    Situation best = {{row, 0}, NO_NODE};
    const Word *end, *news = news_of(search, row, search->level, &end);
    while (news != end) {
        uint32_t at = news[NEWS_NODE];
        Word used = news[NEWS_USED];
        news += NEWS_WORDS;
        if (node != NO_NODE && at != node) {
            news += __builtin_popcountll(used);
            continue;
        }
        EACH_BIT (word, used) {
            Word bits = *news++ & ~(outside ? closure_word(outside, at, row, word) : 0);
            int column = bits ? (int)word * WORD_BITS + __builtin_ctzll(bits) : 0;
            if (bits && (at < best.node || (at == best.node && column < best.cell.column)))
                best = (Situation){{row, column}, at};
        }
    }
    *found = best;
    return best.node != NO_NODE;
}

bool search_pick(const Search *search, uint32_t node, const Closure *outside, Situation *found) {
    for (uint32_t row = 0; row < grid_row_count(search->plan.grid); row++)
        if ((node == NO_NODE || found_in(search, row, node)) &&
            pick_in_row(search, row, node, outside, found))
            return true;
    return false;
}

static bool bit_of(const Search *search, Situation at, size_t array) {
    const Word *found = found_in(search, at.cell.row, at.node);
    return found && found[array * search->plan.grid->words + at.cell.column / WORD_BITS] >>
                            at.cell.column % WORD_BITS &
                        1;
}

bool search_has(const Search *search, Situation situation) {
    return situation.cell.row != NO_ROW && bit_of(search, situation, 0);
}

uint32_t search_level_of(const Search *search, Situation situation) {
    uint32_t level = 0;
    for (int bit = 0; bit < search->level_bits; bit++)
        level |= (uint32_t)bit_of(search, situation, 1 + bit) << bit;
    return level;
}
