#include "items/open.h"

#include "items/warnings.h"
#include "puzzles/logic/witsaff.h"
#include "support/platform/file.h"
#include "support/platform/path.h"

static bool read_witsaff(ringproof_world *handle, const char *path,
                         const ringproof_world_options *options) {
    Source source = {.file = path};
    if (options->state)
        return REFUSE(handle->pool.error, source,
                      "only a maze has rings; leave out `options.state`");
    Chars text;
    return file_read_text(&handle->pool, path, MAX_WITSAFF_BYTES, NOWHERE, &text) &&
           witsaff_parse(&handle->pool, path, text, &handle->world);
}

static bool read_maze(ringproof_world *handle, const char *path,
                      const ringproof_world_options *options) {
    Pool *pool = &handle->pool;
    if (!(handle->maze = ringproof_open(path, pool->error)))
        return false;
    if (options->state &&
        !(ringproof_check_state(handle->maze, options->state, options->ring_count, pool->error) &&
          (handle->state = pool_copy(pool, options->state, options->ring_count, sizeof(Position)))))
        return false;
    return world_of_maze(pool, handle->maze, handle->state, &handle->world, &handle->entrances);
}

static bool read_terms(Names *names, const char *option, const char *const *values, size_t count,
                       Clause *terms) {
    for (size_t i = 0; i < count; i++) {
        Term term;
        if (!term_parse(chars_of(values[i]), (Source){.file = option}, names, &term) ||
            !PUSH(names->pool, *terms, term))
            return false;
    }
    return true;
}

static bool read_goal(World *world, const char *goal) {
    world->goal = (Requirement){0};
    return requirement_parse(chars_of(goal), (Source){.file = "`options.goal`"}, &world->names,
                             &world->goal);
}

static bool apply_options(ringproof_world *handle, const ringproof_world_options *options) {
    World *world = &handle->world;
    Loadout loadout = {0};
    Tags groups = {0};
    return (!options->goal || read_goal(world, options->goal)) &&
           read_terms(&world->names, "`options.have`", options->have, options->have_count,
                      &loadout.have) &&
           read_terms(&world->names, "`options.techniques`", options->techniques,
                      options->technique_count, &loadout.techniques) &&
           (!options->groups ||
            tags_parse(chars_of(options->groups), (Source){.file = "`options.groups`"},
                       &world->names, &groups)) &&
           world_group(world, options->groups ? &groups : NULL) &&
           logic_compile(&handle->pool, world, &loadout, &handle->logic) &&
           (world->strings = names_strings(&handle->pool, &world->names)) &&
           world_warn(world, &handle->logic, &groups);
}

ringproof_world *ringproof_world_open(const char *path, const ringproof_world_options *options,
                                      ringproof_error *error) {
    Pool pool = {.error = error};
    ringproof_world *handle = NEW(&pool, ringproof_world, 1);
    if (!handle)
        return NULL;
    handle->pool = pool;
    const char *file = pool_string(&handle->pool, path);
    if (file &&
        (path_ends_in(file, ".witsaff") ? read_witsaff : read_maze)(handle, file, options) &&
        apply_options(handle, options))
        return handle;
    ringproof_world_close(handle);
    return NULL;
}

void ringproof_world_close(ringproof_world *world) {
    if (!world)
        return;
    ringproof_close(world->maze);
    pool_free(&world->pool);
}

const char *ringproof_world_warning(const ringproof_world *world, size_t index) {
    const Notes *warnings = &world->world.warnings;
    return index < warnings->count ? warnings->items[index].text : NULL;
}

bool world_require_goal(const World *world, Error *error) {
    return world->goal.count > 0 ||
           REFUSE(error, (Source){.file = world->file}, "say what wins, with `options.goal`");
}
