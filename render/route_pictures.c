/* ringproof_render_routes: a picture of each group of unwanted states, and a sheet of them all. */
#include "puzzles/states/state_list.h"
#include "render/contact_sheet.h"
#include "render/state_picture.h"
#include "support/text.h"
#include "verifier/routes/groups.h"

enum { MOST_PANELS = 36, PANEL_SIDE = 512, MOST_NAMED_DOORS = 4, MOST_NAMED_RANGES = 6 };

typedef struct {
    Pool *pool;
    const Result *result;
    const ringproof_routes_options *options;
    const ringproof_puzzle *handle;
    Scene scene; /* without layers if each route needs its own */
    LIST(Panel) panels;
} RoutePictures;

static bool write_picture(const RoutePictures *pictures, const Picture *picture, const char *path) {
    const ringproof_routes_options *options = pictures->options;
    if (!path)
        return false;
    if (options->may_write && !options->may_write(options->user, path))
        return FAIL(pictures->pool->error, RINGPROOF_STOPPED, NOWHERE, "stopped before %s", path);
    return picture_write_png(picture, path, pictures->pool->error);
}

static void name_doors(const Result *result, const Route *route, Text *text) {
    size_t offending = 0;
    for (size_t i = 0; i < route->count; i++) {
        const Doorway *door = &route->doorways[i];
        if (!route->doors[i].offending || ++offending > MOST_NAMED_DOORS)
            continue;
        text_add(text, "\nCircled: ");
        text_add_printable(text, ring_label(result->rings, door->ring));
        text_add(text, door->outer_edge ? ", outer edge" : ", inner edge");
    }
    if (offending > MOST_NAMED_DOORS)
        text_format(text, "\nand %zu more", offending - MOST_NAMED_DOORS);
}

static void name_ranges(const Result *result, const ringproof_range *ranges, Text *text) {
    for (int ring = 0, named = 0; ring < result->ring_count && named < MOST_NAMED_RANGES; ring++) {
        if (!result->rings[ring].is_free)
            continue;
        named++;
        text_format(text, "\nOpen: ring %d ", ring + 1);
        if (ranges[ring].to - ranges[ring].from >= 360)
            text_add(text, "at any angle");
        else
            text_format(text, "from %.5g° to %.5g°", ranges[ring].from, ranges[ring].to);
    }
}

static const char *caption_of(const RoutePictures *pictures, size_t number, bool has_line) {
    const Result *result = pictures->result;
    const RouteGroup *group = &result->routes.groups.items[number];
    Text text = {0};
    text_format(&text, "Route %zu", number + 1);
    if (!group->ranges)
        text_format(&text, ": %zu state%s", group->count, plural(group->count));
    text_format(&text, "\nShown: %s",
                state_words(group->example, result->rings, result->ring_count).text);
    if (group->ranges)
        name_ranges(result, group->ranges, &text);
    if (group->ranges && !has_line)
        text_add(&text, "\nToo narrow for a line");
    if (group->kind == ROUTE_OFFENDING)
        name_doors(result, &group->route, &text);
    else
        text_add(&text,
                 group->kind == ROUTE_UNKNOWN ? "\nNo doors are known" : "\nIntended doors only");
    return text_keep(&text, pictures->pool);
}

static bool add_panel(RoutePictures *pictures, size_t number, const Picture *picture,
                      bool has_line) {
    Panel panel = {.caption = caption_of(pictures, number, has_line)};
    return panel.caption && picture_shrink(pictures->pool, picture, PANEL_SIDE, &panel.picture) &&
           PUSH(pictures->pool, pictures->panels, panel);
}

static bool draw_group(RoutePictures *pictures, size_t number) {
    const RouteGroup *group = &pictures->result->routes.groups.items[number];
    SCOPED Pool scratch = pool_scratch(pictures->pool);
    StateView view = {.state = group->example, .tint = true};
    Picture picture;
    bool solved;
    Scene scene = pictures->scene;
    return (scene.layers || scene_open_near(&scratch, pictures->handle, view.state, &scene)) &&
           view_follow(&scratch, &view, &group->route) &&
           state_paint(&scratch, &scene, &view, &picture, &solved) &&
           write_picture(
               pictures, &picture,
               pool_format(&scratch, "%s.route-%zu.png", pictures->options->prefix, number + 1)) &&
           (number >= MOST_PANELS || add_panel(pictures, number, &picture, solved));
}

static const char *title_of(const RoutePictures *pictures) {
    const Finding *unwanted = &pictures->result->findings[RINGPROOF_UNWANTED];
    size_t routes = pictures->result->routes.groups.count, listed = unwanted->listed.count;
    const char *some =
        routes > MOST_PANELS ? pool_format(pictures->pool, "%d of ", MOST_PANELS) : "";
    if (some && pictures->result->has_free_ring)
        return pool_format(pictures->pool, "%s%s%zu unwanted route%s: %s", some,
                           count_capped(unwanted->count) > listed ? "the first " : "", routes,
                           plural(routes), pictures->result->name);
    return !some ? NULL
                 : pool_format(pictures->pool, "%s%zu route%s for %s%zu unwanted state%s: %s", some,
                               routes, plural(routes),
                               count_capped(unwanted->count) > listed ? "the first " : "", listed,
                               plural(listed), pictures->result->name);
}

static bool draw_all(RoutePictures *pictures) {
    const ringproof_puzzle *puzzle = pictures->handle;
    Pool *pool = pictures->pool;
    bool ok = result_is_of(pictures->result, puzzle, pool->error) &&
              (puzzle->puzzle.has_free_ring || scene_open(pool, puzzle, &pictures->scene));
    for (size_t i = 0; ok && i < pictures->result->routes.groups.count; i++)
        ok = draw_group(pictures, i);
    const char *title = ok ? title_of(pictures) : NULL;
    Picture sheet;
    return title &&
           contact_sheet(pool, title, pictures->panels.items, pictures->panels.count, PANEL_SIDE,
                         &sheet) &&
           write_picture(pictures, &sheet,
                         pool_format(pool, "%s.routes.png", pictures->options->prefix));
}

bool ringproof_render_routes(const ringproof_puzzle *puzzle, const ringproof_result *result,
                             const ringproof_routes_options *options, ringproof_error *error) {
    SCOPED Pool pool = {.error = error};
    RoutePictures pictures = {
        .pool = &pool, .result = result, .options = options, .handle = puzzle};
    /* No state is a fault for a rider. */
    return result->routes.groups.count == 0 || result->play.controls.rides || draw_all(&pictures);
}
