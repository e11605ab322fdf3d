/* ringproof_generate and ringproof_generate_game. */
#include "author/generate/art.h"
#include "author/generate/proof.h"

enum { DEFAULT_DIFFICULTY = 3 };

static bool deliver_art(Pool *pool, const Order *order, const Made *made, double difficulty) {
    Staging staging;
    bool ok = staging_begin(pool, order->options.art, order_spared(order), &staging) &&
              art_draft(&staging, "", order, made, difficulty, NULL) && staging_commit(&staging);
    staging_end(&staging);
    return ok;
}

char *ringproof_generate_game(const ringproof_generate_options *options,
                              const ringproof_game_options *game, double *difficulty,
                              ringproof_error *error) {
    SCOPED Pool pool = {.error = error};
    SCOPED Pool planning = {.error = error};
    Order order;
    Made made = {0};
    if (!order_read(&planning, options, game, &order))
        return NULL;
    int level = order.options.difficulty =
        options->difficulty != 0 ? options->difficulty : DEFAULT_DIFFICULTY;
    if (!order_make(&pool, &order, (Aim){options->seed, level, .par = order.game.par}, &made))
        return NULL;
    const char *text = text_of_maps(&pool, &order, &made);
    ringproof_puzzle *puzzle = proof_open(text, error);
    bool ok = proof_of(puzzle, level, 0.5, difficulty, error);
    ringproof_close(puzzle);
    if (!ok || (options->art && !deliver_art(&pool, &order, &made, *difficulty)))
        return NULL;
    Text out = {0};
    text_add(&out, text);
    return text_finish(&out, error);
}

char *ringproof_generate(const ringproof_generate_options *options, double *difficulty,
                         ringproof_error *error) {
    return ringproof_generate_game(options, NULL, difficulty, error);
}
