#include "items/odds/odds.h"
#include "items/odds/sample.h"
#include "items/open.h"
#include "report/values.h"

/* Takes `object` and `item` over. */
static json_t *set_named(json_t *object, const World *world, uint32_t name, json_t *item) {
    json_t *key = name_value(world, name);
    object = values_set(object, json_string_value(key), item);
    json_decref(key);
    return object;
}

static json_t *table_value(const Deck *deck, const double *table) {
    const World *world = deck->logic->world;
    json_t *places = json_object();
    for (size_t row = 0; row < deck->places.count; row++) {
        json_t *items = json_object();
        for (size_t column = 0; column < deck->items.count; column++)
            items = set_named(items, world, deck->items.items[column], json_real(*table++));
        places = set_named(places, world, deck->places.items[row], items);
    }
    return places;
}

static json_t *sampling_value(const Odds *odds) {
    json_t *value = json_object();
    value = values_set(value, "chains", json_integer((json_int_t)odds->chains));
    value = values_set(value, "deals", json_integer((json_int_t)odds->deals));
    value = values_set(value, "largest_error", json_real(odds->largest_error));
    value = values_set(value, "winnable_error", json_real(odds->winnable_error));
    value = values_set(value, "r_hat", json_real(odds->r_hat));
    return values_set(value, "mixed", json_boolean(odds->r_hat <= MIXED_R_HAT));
}

void forecast_write_json(const Forecast *forecast, Text *out) {
    const Odds *odds = &forecast->odds;
    const Deck *deck = &forecast->deck;
    json_t *report = values_set(json_object(), "exact", json_boolean(odds->exact));
    report = values_set(report, "winnable", json_real(odds->winnable));
    report = values_set(report, "odds",
                        odds->winnable > 0 ? table_value(deck, odds->expected) : json_object());
    if (!odds->exact) {
        report = values_set(report, "standard_errors", table_value(deck, odds->errors));
        report = values_set(report, "sampling", sampling_value(odds));
    }
    values_write(out, report,
                 JSON_INDENT(2) | (odds->exact ? JSON_REAL_PRECISION(12) : JSON_REAL_PRECISION(6)));
    text_add(out, "\n");
}
