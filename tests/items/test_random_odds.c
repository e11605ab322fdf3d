/* On random small worlds, counted odds equal those from playing every layout, and sampled odds
 * stray from them as far as their standard errors say. */
#include "support/numbers.h"
#include "support/random.h"
#include "support/text.h"
#include "tests/helpers/odds.h"
#include "tests/helpers/testing.h"

#include <math.h>

enum { SLOTS = 7, PLACES = 5, ITEMS = 6, KEYS = 4, WORLDS = 60 };

static const char *const ITEM_NAMES[ITEMS] = {"A", "B", "C", "D", "Coin", "Dust"};
static const char *const PLACE_NAMES[PLACES] = {"P", "Q", "R", "S", "T"};

/* `count` copies of one key, or else one of another. */
typedef struct {
    int key, count, other;
} Lock;

typedef struct {
    int items[SLOTS], groups[SLOTS];
    Lock locks[SLOTS]; /* a count of 0 is no lock */
    int goal[2];
    int seen_slot, seen_item; /* the slot is SLOTS if nothing was seen */

    double layouts, wins, tally[PLACES][ITEMS];
} Model;

static Model random_model(Random *random) {
    Model model = {0};
    for (int slot = 0; slot < SLOTS; slot++) {
        model.items[slot] = slot < ITEMS ? slot : random_below(random, ITEMS);
        model.groups[slot] = random_below(random, 4) == 0;
        model.locks[slot].key = random_below(random, KEYS);
        model.locks[slot].count = random_below(random, 3);
        model.locks[slot].other = random_below(random, KEYS);
    }
    for (size_t i = 0; i < LENGTH(model.goal); i++)
        model.goal[i] = random_below(random, KEYS);
    model.seen_slot = random_below(random, 2) ? SLOTS : random_below(random, SLOTS);
    model.seen_item = model.items[model.seen_slot % SLOTS];
    return model;
}

static bool wins(const Model *model) {
    int held[ITEMS] = {0};
    bool taken[SLOTS] = {0};
    for (int turn = 0; turn < SLOTS * SLOTS; turn++) {
        int slot = turn % SLOTS;
        Lock lock = model->locks[slot];
        if (!taken[slot] && (held[lock.key] >= lock.count || held[lock.other])) {
            taken[slot] = true;
            held[model->items[slot]]++;
        }
    }
    return held[model->goal[0]] && held[model->goal[1]];
}

static void play(Model *model) {
    if (model->seen_slot < SLOTS && model->items[model->seen_slot] != model->seen_item)
        return;
    model->layouts++;
    if (!wins(model))
        return;
    model->wins++;
    for (int slot = 0; slot < SLOTS; slot++)
        model->tally[slot % PLACES][model->items[slot]] += slot != model->seen_slot;
}

/* Each number below SLOTS! spells one run of a Fisher-Yates shuffle. */
static void play_every_layout(Model *model) {
    int written[SLOTS];
    memcpy(written, model->items, sizeof written);
    for (int code = 0; code < 5040; code++) {
        bool within_groups = true;
        for (int slot = 0, rest = code; slot < SLOTS; rest /= SLOTS - slot, slot++) {
            int other = slot + rest % (SLOTS - slot), item = model->items[slot];
            within_groups &= model->groups[slot] == model->groups[other];
            model->items[slot] = model->items[other];
            model->items[other] = item;
        }
        if (within_groups)
            play(model);
        memcpy(model->items, written, sizeof written);
    }
}

static json_t *ask(const Model *model, bool sample, uint64_t seed) {
    Text text = {0}, goal = {0}, seen = {0};
    for (int slot = 0; slot < SLOTS; slot++) {
        Lock lock = model->locks[slot];
        text_add(&text, ITEM_NAMES[model->items[slot]]);
        if (lock.count > 0)
            text_format(&text, ": %dx %s; %s", lock.count, ITEM_NAMES[lock.key],
                        ITEM_NAMES[lock.other]);
        text_format(&text, " @ %s [g%d]\n", PLACE_NAMES[slot % PLACES], model->groups[slot]);
    }
    text_format(&goal, "%s, %s", ITEM_NAMES[model->goal[0]], ITEM_NAMES[model->goal[1]]);
    text_format(&seen, "%s @ %s #%d", ITEM_NAMES[model->seen_item],
                PLACE_NAMES[model->seen_slot % PLACES], 1 + model->seen_slot / PLACES);
    ringproof_odds_options options = {.seen = &(const char *){text_string(&seen)},
                                      .seen_count = model->seen_slot < SLOTS,
                                      .sample = sample,
                                      .standard_error = 0.02,
                                      .seed = seed,
                                      .threads = 1};
    json_t *report = odds_of(text_string(&text), text_string(&goal), options, &(Error){0});
    text_free(&text);
    text_free(&goal);
    text_free(&seen);
    return report;
}

typedef struct {
    double squares; /* of misses, in standard errors */
    int count;
} Misses;

static void compare(const Model *model, const json_t *counted, const json_t *sampled,
                    Misses *misses) {
    assert_within(odds_winnable(counted), model->wins / model->layouts, 1e-10);
    assert_within(odds_winnable(sampled) / odds_winnable(counted), 1, 0.3);
    for (int cell = 0; cell < PLACES * ITEMS; cell++) {
        const char *place = PLACE_NAMES[cell / ITEMS], *item = ITEM_NAMES[cell % ITEMS];
        double truth = model->tally[cell / ITEMS][cell % ITEMS] / model->wins;
        double miss = odds_cell(sampled, "odds", place, item) - truth;
        double error = odds_cell(sampled, "standard_errors", place, item);
        assert_within(odds_cell(counted, "odds", place, item), truth, 1e-10);
        assert_within(miss, 0, 5 * error + 1e-5);
        if (error > 1e-5) {
            misses->squares += miss * miss / (error * error);
            misses->count++;
        }
    }
}

static void counting_and_sampling_agree_with_every_layout_played(void **state) {
    (void)state;
    Random random = {6};
    Misses misses = {0};
    int with_losses = 0;
    for (int world = 0; world < WORLDS; world++) {
        Model model = random_model(&random);
        play_every_layout(&model);
        json_t *counted = ask(&model, false, 0);
        if (model.wins == 0) {
            assert_true(!counted || odds_winnable(counted) == 0);
        } else {
            json_t *sampled = ask(&model, true, world);
            compare(&model, counted, sampled, &misses);
            with_losses += model.wins < model.layouts;
            json_decref(sampled);
        }
        json_decref(counted);
    }
    assert_true(with_losses > WORLDS / 3);
    assert_within(misses.squares / misses.count, 1, 0.3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counting_and_sampling_agree_with_every_layout_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
