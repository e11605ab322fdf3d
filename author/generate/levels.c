#include "author/generate/levels.h"

#include "author/generate/design/par.h"
#include "author/generate/likeness.h"
#include "author/generate/proof.h"
#include "author/generate/write.h"
#include "support/intern.h"

enum { TOP_DIFFICULTY = 5, MOST_MISSES = 3, MOST_REPEATS = 100 };

static int par_at(const Order *order, int place) {
    return order->game.par > 0 ? (int)MAX((int64_t)order->game.par * (place + 1) / order->pack, 1)
                               : order->game.par;
}

static bool measure(Pool *pool, const Order *order, Level *level) {
    SCOPED Pool scratch = pool_scratch(pool);
    ringproof_puzzle *puzzle = proof_open(text_of_maps(&scratch, order, &level->made), pool->error);
    const ringproof_rating *rating = puzzle ? ringproof_find_rating(puzzle, pool->error) : NULL;
    if (rating)
        level->hardness = hardness_of(rating);
    ringproof_release(rating);
    ringproof_close(puzzle);
    return rating;
}

/* Aims are evenly spaced, from 1 to the order's difficulty. `seen` has the likenesses so far. */
static bool make_level(Pool *pool, const Order *order, int place, Intern *seen, Level *level) {
    int top = order->options.difficulty, last = order->pack - 1;
    int below = place == last ? 0 : (EIGHTHS * (top - 1) * (last - place) + last / 2) / last;
    level->aim = top - (double)below / EIGHTHS;
    Aim aim = {0, top - below / EIGHTHS, below % EIGHTHS, par_at(order, place)};
    Random seeds = {hash_mix(hash_mix(0, order->options.seed), place)};
    for (int misses = 0, repeats = 0; repeats < MOST_REPEATS;) {
        SCOPED Pool own_pool = pool_scratch(pool);
        aim.seed = random_next(&seeds);
        if (!order_make(&own_pool, order, aim, &level->made)) {
            if (pool->error->kind != RINGPROOF_BAD_INPUT || ++misses == MOST_MISSES)
                return false;
            continue;
        }
        uint64_t likeness = likeness_of(&level->made.design.puzzle);
        if (intern_find(seen, &likeness, sizeof likeness) == INTERN_NONE) {
            pool_merge(&own_pool, pool);
            return intern_add(seen, &likeness, sizeof likeness) != INTERN_NONE &&
                   measure(pool, order, level);
        }
        repeats++;
    }
    return REFUSE(pool->error, NOWHERE,
                  "these rings gave only %zu different mazes; add a ring or positions, or ask for "
                  "fewer",
                  intern_count(seen));
}

/* The hardest comes first, since it is the likeliest to be out of reach. */
static bool make_all(Pool *pool, Job *job, const Order *order, Level *levels) {
    SCOPED Pool attempt = pool_scratch(pool);
    Intern seen = {.pool = &attempt};
    job_begin(job, "generating", order->pack);
    bool goes_on = true;
    for (int place = order->pack - 1; goes_on && place >= 0; place--) {
        if (!make_level(&attempt, order, place, &seen, &levels[place]))
            return false;
        goes_on = job_advance(job, 1);
    }
    pool_merge(&attempt, pool);
    return job_end(job, pool->error);
}

/* They are nearly in order. Unlike qsort, this leaves equals alike on every machine. */
static void sort(Level *levels, int count) {
    for (int next = 1; next < count; next++) {
        Level level = levels[next];
        int at = next;
        for (; at > 0 && hardness_compare(levels[at - 1].hardness, level.hardness) > 0; at--)
            levels[at] = levels[at - 1];
        levels[at] = level;
    }
}

Level *levels_make(Pool *pool, Job *job, Order *order) {
    Level *levels = NEW(pool, Level, order->pack);
    int *top = &order->options.difficulty;
    int lowest_top = *top != 0 ? *top : 1;
    if (!levels)
        return NULL;
    for (*top = *top != 0 ? *top : TOP_DIFFICULTY; !make_all(pool, job, order, levels); --*top)
        if (*top == lowest_top || pool->error->kind != RINGPROOF_BAD_INPUT)
            return NULL;
    sort(levels, order->pack);
    for (int place = 0; place < order->pack; place++) {
        Made *made = &levels[place].made;
        made->number = place + 1;
        /* A waiter's par has no bearing on the rating, so it can follow the order. */
        if (!order->game.rides && order->game.par > 0)
            design_set_waiters_par(par_at(order, place),
                                   &(Random){hash_mix(order->options.seed, place)}, &made->design);
    }
    return levels;
}
