#include "rasterizer/spent_keys.h"

#include "puzzles/inventory.h"
#include "rasterizer/fill/fill.h"

#include <string.h>

/* What all threads share. */
typedef struct {
    Layers layers; /* with a gate for each piece */
    const GatePiece *pieces;
    Canvas canvas;
} Parted;

typedef struct {
    const Parted *parted;
    Fill *fill;
    bool *open;      /* by piece */
    uint64_t *tried; /* by the gates that are paid for: a hash of what was last tried in vain */
    const Position *state;
    bool *passed; /* may be NULL */

    Decider keeping;
    void *keeper; /* its worker */
} Spender;

static const Puzzle *puzzle_of(const Spender *spender) {
    return spender->parted->canvas.puzzle;
}

static void set_gates(Spender *spender, const Inventory *inventory) {
    for (size_t i = 0; i < spender->parted->layers.gates.count; i++)
        spender->open[i] =
            inventory_passes(puzzle_of(spender), inventory, spender->parted->pieces[i].gate);
}

/* Takes keys until there are no more to get to. True if the goal is reached. */
static bool gather_keys(Spender *spender, const Spot *from, Inventory *inventory) {
    const Layers *layers = &spender->parted->layers;
    for (bool took = true; took;) {
        set_gates(spender, inventory);
        if (fill_from(spender->fill, spender->state, from, spender->open))
            return true;
        took = false;
        for (size_t key = 0; key < layers->keys.count; key++)
            took |= fill_has_spot(spender->fill, &layers->keys.items[key]) &&
                    inventory_take(inventory, key);
    }
    return false;
}

/* The walker stands at the start or under a gate, so the first such place that is filled tells one
 * fill from another. */
static size_t first_filled(const Spender *spender) {
    size_t piece = 0;
    while (piece < spender->parted->layers.gates.count &&
           !fill_has_spot(spender->fill, &spender->parted->pieces[piece].middle))
        piece++;
    return piece;
}

static bool comes_to(Spender *spender, const Spot *from, const Inventory *inventory, size_t piece) {
    set_gates(spender, inventory);
    spender->open[piece] = true;
    fill_from(spender->fill, spender->state, from, spender->open);
    return fill_has_spot(spender->fill, &spender->parted->pieces[piece].middle);
}

static bool solves_from(Spender *spender, const Spot *from, Inventory inventory) {
    const Puzzle *puzzle = puzzle_of(spender);
    bool solved = gather_keys(spender, from, &inventory);
    uint64_t hash = inventory_hash(&inventory, first_filled(spender)) | 1;
    bool is_new = spender->tried[inventory.opened] != hash;
    spender->tried[inventory.opened] = hash;
    for (size_t i = 0; is_new && !solved && i < spender->parted->layers.gates.count; i++) {
        const GatePiece *piece = &spender->parted->pieces[i];
        Inventory after = inventory;
        after.opened |= piece->gate->bit;
        solved = inventory_can_open(puzzle, &inventory, piece->gate) &&
                 comes_to(spender, from, &inventory, i) &&
                 solves_from(spender, &piece->middle, after);
    }
    for (size_t gate = 0;
         spender->passed && (solved || !inventory.opened) && gate < puzzle->gates.count; gate++)
        spender->passed[gate] |= inventory_passes(puzzle, &inventory, &puzzle->gates.items[gate]);
    return solved;
}

static bool solves(Spender *spender, const Position *state) {
    spender->state = state;
    memset(spender->tried, 0, sizeof *spender->tried << puzzle_of(spender)->spending_gates);
    return solves_from(spender, &spender->parted->layers.start, (Inventory){.opened = 0});
}

/* What fails with keys that are kept fails with keys that are spent, and shares its fills. */
static Verdict decide(void *untyped, const Position *state) {
    Spender *spender = untyped;
    Verdict if_kept = spender->keeping.decide(spender->keeper, state);
    return if_kept.solved ? (Verdict){solves(spender, state), spender->keeping.order.count}
                          : if_kept;
}

static const Parted *part(Pool *pool, const Puzzle *puzzle, const Layers *layers,
                          size_t cache_bytes) {
    Parted *parted = NEW(pool, Parted, 1);
    bool ok = parted && (parted->pieces = gates_part(pool, puzzle, layers, &parted->layers)) &&
              canvas_init(pool, puzzle, &parted->layers, cache_bytes, &parted->canvas);
    return ok ? parted : NULL;
}

static Spender *spender_new(Pool *pool, const Parted *parted) {
    Spender *spender = parted ? pool_alloc_aligned(pool, 1, sizeof *spender) : NULL;
    if (!spender)
        return NULL;
    spender->parted = parted;
    bool ok =
        (spender->fill = fill_new(pool, &parted->canvas, 1, false)) &&
        (spender->open = pool_alloc_aligned(pool, parted->layers.gates.count, sizeof(bool))) &&
        (spender->tried = NEW(pool, uint64_t, (size_t)1 << puzzle_of(spender)->spending_gates));
    return ok ? spender : NULL;
}

bool spenders_wrap(Pool *pool, const Puzzle *puzzle, const Layers *layers, size_t cache_bytes,
                   int threads, Decider *decider) {
    const Parted *parted = part(pool, puzzle, layers, cache_bytes);
    for (int thread = 0; thread < threads; thread++) {
        Spender *spender = spender_new(pool, parted);
        if (!spender)
            return false;
        spender->keeping = *decider;
        spender->keeper = decider->workers[thread];
        decider->workers[thread] = spender;
    }
    decider->decide = decide;
    return true;
}

bool spender_decide(Pool *pool, const Puzzle *puzzle, const Layers *layers, const Position *state,
                    bool *passed, bool *solved) {
    SCOPED Pool scratch = pool_scratch(pool);
    Spender *spender = spender_new(&scratch, part(&scratch, puzzle, layers, 0));
    if (!spender)
        return false;
    spender->passed = passed;
    *solved = solves(spender, state);
    return true;
}
