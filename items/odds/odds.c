/* ringproof_odds: counts if it can, and samples otherwise. */
#include "items/odds/odds.h"
#include "items/odds/exact.h"
#include "items/odds/finds.h"
#include "items/odds/sample.h"
#include "items/open.h"
#include "render/heat_map.h"

#include <omp.h>
#include <stdlib.h>

#define DEFAULT_STANDARD_ERROR 0.005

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
    return seen == 0 || REFUSE(pool->error, (Source){.file = "--seen"},
                               "no winnable layout has '%s'%s; check the finds, --goal and --have",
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
        text_add_name(&text, world, names[i]);
        char *name = text_finish(&text, pool->error);
        labels[i] = name ? pool_string(pool, name) : NULL;
        free(name);
        if (!labels[i])
            return NULL;
    }
    return labels;
}

static bool label_table(Pool *pool, const World *world, Forecast *forecast) {
    const Deck *deck = &forecast->deck;
    forecast->places = label(pool, world, deck->places.items, deck->places.count);
    forecast->items = label(pool, world, deck->items.items, deck->items.count);
    return forecast->places && forecast->items;
}

static bool draw(Pool *pool, const Forecast *forecast, const char *path) {
    HeatMap map = {.title = forecast->odds.exact ? "Expected items in unopened slots (exact)"
                                                 : "Expected items in unopened slots (sampled)",
                   .rows = forecast->places,
                   .columns = forecast->items,
                   .row_count = forecast->deck.places.count,
                   .column_count = forecast->deck.items.count,
                   .values = forecast->odds.expected};
    Picture picture;
    return heat_map_paint(pool, &map, &picture) && picture_write_png(&picture, path, pool->error);
}

static bool settle_options(ringproof_odds_options *options, Error *error) {
    if (options->threads <= 0)
        options->threads = omp_get_max_threads();
    if (options->standard_error == 0)
        options->standard_error = DEFAULT_STANDARD_ERROR;
    if (options->format != RINGPROOF_TEXT && options->format != RINGPROOF_JSON)
        return REFUSE(error, NOWHERE, "odds can be written as text or JSON only");
    return options->standard_error > 0 ||
           REFUSE(error, NOWHERE, "the standard error must be above 0, such as 0.005");
}

char *ringproof_odds(const ringproof_world *world, const ringproof_odds_options *options,
                     bool *winnable, ringproof_error *error) {
    SCOPED Pool pool = {.error = error};
    ringproof_odds_options settled = *options;
    Forecast forecast = {.options = &settled};
    bool ok = settle_options(&settled, error) && work_out(&pool, &world->logic, &forecast) &&
              label_table(&pool, &world->world, &forecast);
    *winnable = ok && !is_lost(&forecast.odds);
    char *report = NULL;
    if (ok && (!*winnable || !options->heat_map || draw(&pool, &forecast, options->heat_map))) {
        Text text = {0};
        (options->format == RINGPROOF_JSON ? forecast_write_json : forecast_write_text)(&forecast,
                                                                                        &text);
        report = text_finish(&text, error);
    }
    return report;
}
