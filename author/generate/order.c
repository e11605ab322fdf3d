#include "author/generate/order.h"

#include "author/generate/design/par.h"
#include "author/generate/progression/add_keys.h"
#include "support/object.h"

static const uint16_t DEFAULT_POSITIONS[] = {8, 16, 32, 64};

static bool check_art(Error *error, const char *art, int hub) {
    if (art && *art == '\0')
        return REFUSE(error, NOWHERE, "the art needs a folder");
    if (hub != 0 && !art)
        return REFUSE(error, NOWHERE, "`game.hub` sizes the art's centre, so give `options.art`");
    return hub == 0 || (hub >= RINGPROOF_MIN_HUB && hub <= RINGPROOF_MAX_HUB) ||
           REFUSE(error, NOWHERE, "`game.hub` must be %d to %d percent, not %d", RINGPROOF_MIN_HUB,
                  RINGPROOF_MAX_HUB, hub);
}

bool order_read(Pool *pool, const ringproof_generate_options *options,
                const ringproof_game_options *game, Order *order) {
    *order = (Order){.options = *options, .has_keys = options->plan || options->keys != 0};
    if (options->ring_count == 0) {
        order->options.positions = DEFAULT_POSITIONS;
        order->options.ring_count = LENGTH(DEFAULT_POSITIONS);
    }
    if (!options_read(&order->game, sizeof order->game, game, pool->error) ||
        !check_art(pool->error, options->art, order->game.hub))
        return false;
    if (options->plan && options->keys != 0)
        return REFUSE(pool->error, NOWHERE, "give `options.plan` or `options.keys`, not both");
    return !order->has_keys || (options->plan ? plan_load(pool, options->plan, &order->plan)
                                              : plan_of_keys(pool, options->keys, &order->plan));
}

bool order_make(Pool *pool, const Order *order, Aim aim, Made *made) {
    DesignRequest request = {.ring_count = (int)MIN(order->options.ring_count, MAX_RINGS),
                             .positions = order->options.positions,
                             .level = aim.level,
                             .eighths_below = aim.eighths_below,
                             .seed = aim.seed,
                             .add_keys = order->has_keys ? add_keys_by_schedule : NULL,
                             .user = &made->schedule};
    ringproof_game_options game = order->game;
    game.par = aim.par;
    return (!order->has_keys ||
            schedule_draw(pool->error, &order->plan, aim.seed, &made->schedule)) &&
           design_game(pool, request, &game, &made->design);
}
