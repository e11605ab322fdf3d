#include "report/playthrough.h"

char *playthrough_report(const ringproof_world *world, const ringproof_playthrough_options *options,
                         bool *winnable, bool *has_trap, ringproof_error *error) {
    SCOPED Pool pool = {.error = error};
    Progression progression = {0};
    Text out = {0};
    const ringproof_playthrough_data *data = ringproof_find_playthrough(world, options->all, error);
    bool ok = data && (!world->maze || progression_find(&pool, world, &progression));
    if (ok && options->format == RINGPROOF_JSON)
        playthrough_as_json(data, &progression, &out);
    else if (ok)
        playthrough_as_text(&world->world, data, &progression, &out);
    *winnable = ok && data->winnable;
    *has_trap = ok && data->has_trap;
    ringproof_release(data);
    return ok ? text_finish(&out, error) : NULL;
}

char *ringproof_playthrough(const ringproof_world *world,
                            const ringproof_playthrough_options *options, bool *winnable,
                            ringproof_error *error) {
    bool has_trap;
    return playthrough_report(world, options, winnable, &has_trap, error);
}
