/* What a caller asks `generate` for, checked and with the defaults filled in. */
#pragma once

#include "author/generate/design/design.h"
#include "author/generate/progression/schedule.h"

typedef struct {
    ringproof_generate_options options;
    ringproof_game_options game;
    int pack; /* how many levels; 0 for a single maze */
    bool has_keys;
    Plan plan;
} Order;

/* The difficulty is left 0 if it is. The plan lives in `pool`. */
bool order_read(Pool *pool, const ringproof_generate_options *options,
                const ringproof_game_options *game, Order *order);

/* The files that no output may replace. */
static inline Paths order_spared(const Order *order) {
    return (Paths){(const char **)&order->options.plan, order->options.plan != NULL, 0};
}

/* A maze that was made to order. */
typedef struct {
    Design design;
    Schedule schedule; /* if the order has keys */
    int number;        /* its place in a pack, from 1; or 0 */
} Made;

/* What differs between the mazes of a pack. */
typedef struct {
    uint64_t seed;
    int level, eighths_below; /* as in a DesignRequest */
    int par;
} Aim;

/* `pool` must hold nothing else. The order must outlive what is made. */
bool order_make(Pool *pool, const Order *order, Aim aim, Made *made);
