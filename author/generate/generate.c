/* ringproof_generate and ringproof_generate_game. */
#include "author/generate/art.h"
#include "author/generate/design/par.h"
#include "author/generate/progression/add_keys.h"
#include "author/generate/proof.h"
#include "support/object.h"

#include <string.h>

static const uint16_t DEFAULT_POSITIONS[] = {8, 16, 32, 64};
enum { DEFAULT_DIFFICULTY = 3 };

/* The design was measured as it grew. This checks the text, as any other puzzle file is checked. */
static bool prove(const char *text, int level, double *difficulty, Error *error) {
    ringproof_puzzle *puzzle =
        ringproof_open_memory("generated", text, strlen(text), NULL, 0, error);
    return proof_of(puzzle, level, 0.5, difficulty, error);
}

/* Has the request add keys and gates, if the options ask for them. */
static bool plan_keys(Pool *pool, const ringproof_generate_options *options, Plan *plan,
                      Schedule *schedule, DesignRequest *request) {
    if (!options->plan && options->keys == 0)
        return true;
    if (options->plan && options->keys != 0)
        return REFUSE(pool->error, NOWHERE, "give `options.plan` or `options.keys`, not both");
    request->add_keys = add_keys_by_schedule;
    request->user = schedule;
    return (options->plan ? plan_load(pool, options->plan, plan)
                          : plan_of_keys(pool, options->keys, plan)) &&
           schedule_draw(pool->error, plan, options->seed, schedule);
}

char *ringproof_generate_game(const ringproof_generate_options *options,
                              const ringproof_game_options *game, double *difficulty,
                              ringproof_error *error) {
    ringproof_game_options rules;
    if (!options_read(&rules, sizeof rules, game, error))
        return NULL;
    ringproof_generate_options wishes = *options;
    if (wishes.ring_count == 0) {
        wishes.positions = DEFAULT_POSITIONS;
        wishes.ring_count = LENGTH(DEFAULT_POSITIONS);
    }
    if (wishes.difficulty == 0)
        wishes.difficulty = DEFAULT_DIFFICULTY;

    SCOPED Pool pool = {.error = error};
    SCOPED Pool planning = {.error = error};
    Plan plan;
    Schedule schedule;
    Design design;
    DesignRequest request = {.ring_count = (int)MIN(wishes.ring_count, MAX_RINGS),
                             .positions = wishes.positions,
                             .level = wishes.difficulty,
                             .seed = wishes.seed};
    if (!plan_keys(&planning, &wishes, &plan, &schedule, &request) ||
        !design_game(&pool, request, &rules, &design))
        return NULL;
    const char *text = text_of_maps(&pool, &wishes, &design, request.user);
    if (!text || !prove(text, wishes.difficulty, difficulty, error) ||
        (wishes.art && !art_deliver(&pool, &wishes, &design, *difficulty)))
        return NULL;
    Text out = {0};
    text_add(&out, text);
    return text_finish(&out, error);
}

char *ringproof_generate(const ringproof_generate_options *options, double *difficulty,
                         ringproof_error *error) {
    return ringproof_generate_game(options, NULL, difficulty, error);
}
