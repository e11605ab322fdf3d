#include "tests/helpers/odds.h"

#include "tests/helpers/scratch.h"
#include "tests/helpers/testing.h"

json_t *odds_of(const char *text, const char *goal, ringproof_odds_options options,
                ringproof_error *error) {
    ringproof_world *world = ringproof_world_open(scratch_write("odds.witsaff", text),
                                                  &(ringproof_world_options){.goal = goal}, error);
    if (!world)
        fail_msg("%s", error->message);
    bool winnable;
    options.format = RINGPROOF_JSON;
    char *written = ringproof_odds(world, &options, &winnable, error);
    json_t *report = written ? json_loads(written, 0, NULL) : NULL;
    assert_true(!written || (report && winnable == (odds_winnable(report) > 0)));
    free(written);
    ringproof_world_close(world);
    return report;
}

double odds_cell(const json_t *report, const char *table, const char *place, const char *item) {
    json_t *cell = json_object_get(json_object_get(json_object_get(report, table), place), item);
    assert_true(json_is_number(cell));
    return json_number_value(cell);
}

double odds_winnable(const json_t *report) {
    return json_number_value(json_object_get(report, "winnable"));
}
