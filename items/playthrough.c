/* ringproof_playthrough. */
#include "items/playthrough.h"

#include "items/open.h"

bool story_find(Pool *pool, const Logic *logic, bool all, Story *story) {
    *story = (Story){.logic = logic};
    Playthrough *playthrough = &story->playthrough;
    Layout layout;
    if (!layout_init(pool, logic, &layout) || !spheres_find(pool, &layout, playthrough))
        return false;
    if (!playthrough->winnable && !obstacles_find(pool, &layout, &story->obstacles))
        return false;
    story->culled = playthrough->winnable && !all;
    if (story->culled &&
        !(spheres_cull(pool, &layout, playthrough) && spheres_find(pool, &layout, playthrough)))
        return false;
    /* Culling may not change the verdict, so the replay is held to the first one. */
    playthrough->winnable |= story->culled;
    return spheres_replay(pool, logic, playthrough);
}

char *ringproof_playthrough(const ringproof_world *world,
                            const ringproof_playthrough_options *options, bool *winnable,
                            ringproof_error *error) {
    if (!options->all && !world_require_goal(&world->world, error))
        return NULL;
    SCOPED Pool pool = {.error = error};
    Story story;
    char *report = NULL;
    if (story_find(&pool, &world->logic, options->all, &story) &&
        (!world->maze || progression_find(&pool, world, &story.progression))) {
        Text out = {0};
        (options->format == RINGPROOF_JSON ? story_write_json : story_write_text)(&out, &story);
        report = text_finish(&out, error);
        *winnable = story.playthrough.winnable;
    }
    return report;
}
