#include "items/odds/odds.h"
#include "items/odds/exact.h"
#include "items/odds/finds.h"
#include "items/odds/sample.h"
#include "items/open.h"

#include <omp.h>
#include <stdlib.h>

/* `odds->exact` is left false if counting is too much work, or is not wanted. */
static bool count(Pool *pool, const Logic *logic, Finds finds, bool wanted, Forecast *forecast) {
    bool hopeless;
    if (!deck_init(pool, logic, finds.items, finds.count, &forecast->deck) ||
        !deck_is_hopeless(pool, &forecast->deck, &hopeless))
        return false;
    forecast->odds = (Odds){.exact = hopeless};
    return hopeless || !wanted || odds_count(pool, &forecast->deck, &forecast->odds);
}

static bool is_lost(const Odds *odds) {
    return odds->exact && odds->winnable == 0;
}

/* Refuses the first find that no winnable layout agrees with, unless the world was lost anyway. */
static bool blame_find(Pool *pool, const Logic *logic, Forecast *forecast) {
    const ringproof_odds_options *options = forecast->options;
    Finds finds = {0};
    size_t seen = 0;
    for (; seen < options->seen_count; seen++) {
        if (!count(pool, logic, finds, true, forecast))
            return false;
        if (is_lost(&forecast->odds))
            break;
        if (!finds_add(pool, logic, options->seen[seen], &finds))
            return false;
    }
    return seen == 0 ||
           REFUSE(
               pool->error, (Source){.file = "`options.seen`"},
               "no winnable layout has '%s'%s; check the finds, `options.goal` and `options.have`",
               options->seen[seen - 1], seen > 1 ? " and the finds before it" : "");
}

static bool work_out(Pool *pool, const Logic *logic, Forecast *forecast) {
    const ringproof_odds_options *options = forecast->options;
    Finds finds = {0};
    for (size_t i = 0; i < options->seen_count; i++)
        if (!finds_add(pool, logic, options->seen[i], &finds))
            return false;
    if (!count(pool, logic, finds, !options->sample, forecast))
        return false;
    if (is_lost(&forecast->odds))
        return blame_find(pool, logic, forecast);
    Job job = {.threads = options->threads, .progress = options->progress, .user = options->user};
    return forecast->odds.exact || odds_sample(pool, &forecast->deck, options->seed,
                                               options->standard_error, &job, &forecast->odds);
}

static const char **label(Pool *pool, const World *world, const uint32_t *names, size_t count) {
    const char **labels = NEW(pool, const char *, count);
    for (size_t i = 0; labels && i < count; i++) {
        Text text = {0};
        text_add_printable(&text, world->strings[names[i]]);
        if (!(labels[i] = text_keep(&text, pool)))
            return NULL;
    }
    return labels;
}

bool odds_find(Pool *pool, const Logic *logic, Forecast *forecast) {
    if (!work_out(pool, logic, forecast))
        return false;
    const World *world = logic->world;
    const Deck *deck = &forecast->deck;
    forecast->places = label(pool, world, deck->places.items, deck->places.count);
    forecast->items = label(pool, world, deck->items.items, deck->items.count);
    return forecast->places && forecast->items;
}
