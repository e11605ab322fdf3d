#include "items/odds/odds.h"
#include "items/odds/exact.h"
#include "items/odds/finds.h"
#include "items/odds/sample.h"

/* `odds->exact` is left false if counting is too much work, or is not wanted. */
static bool count(Pool *pool, const Logic *logic, Finds finds, bool wanted, OddsTable *table) {
    bool hopeless;
    if (!unopened_init(pool, logic, finds.items, finds.count, &table->unopened) ||
        !unopened_is_hopeless(pool, &table->unopened, &hopeless))
        return false;
    table->odds = (Odds){.exact = hopeless};
    return hopeless || !wanted || odds_count(pool, &table->unopened, &table->odds);
}

static bool is_lost(const Odds *odds) {
    return odds->exact && odds->winnable == 0;
}

/* Refuses the first find that no winnable layout agrees with, unless the world was lost anyway. */
static bool blame_find(Pool *pool, const Logic *logic, OddsTable *table) {
    const ringproof_odds_options *options = table->options;
    Finds finds = {0};
    size_t seen = 0;
    for (; seen < options->seen_count; seen++) {
        if (!count(pool, logic, finds, true, table))
            return false;
        if (is_lost(&table->odds))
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

static bool work_out(Pool *pool, const Logic *logic, OddsTable *table) {
    const ringproof_odds_options *options = table->options;
    Finds finds = {0};
    for (size_t i = 0; i < options->seen_count; i++)
        if (!finds_add(pool, logic, options->seen[i], &finds))
            return false;
    if (!count(pool, logic, finds, !options->sample, table))
        return false;
    if (is_lost(&table->odds))
        return blame_find(pool, logic, table);
    Job job = {.threads = options->threads, .progress = options->progress, .user = options->user};
    return table->odds.exact || odds_sample(pool, &table->unopened, options->seed,
                                            options->standard_error, &job, &table->odds);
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

/* Counting and sampling both rest on the order of play never mattering. */
static bool refuse_places(const World *world, Error *error) {
    Source source = {.file = world->file};
    for (size_t i = world->passages.count; i-- > 0;)
        if (world->passages.items[i].lock || world->locks.count == 0 || source.line == 0)
            source = world->passages.items[i].source;
    return REFUSE(
        error, source,
        "odds cannot be worked out where keys are spent or places are joined by passages; "
        "`playthrough` and `shuffle` can check such a world");
}

bool odds_find(Pool *pool, const Logic *logic, OddsTable *table) {
    const World *world = logic->world;
    if (world->has_places)
        return refuse_places(world, pool->error);
    if (!work_out(pool, logic, table))
        return false;
    const Unopened *unopened = &table->unopened;
    table->places = label(pool, world, unopened->places.items, unopened->places.count);
    table->items = label(pool, world, unopened->items.items, unopened->items.count);
    return table->places && table->items;
}
