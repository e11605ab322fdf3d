/* ringproof_generate_pack. */
#include "author/generate/art.h"
#include "author/generate/levels.h"
#include "author/generate/proof.h"
#include "render/contact_sheet.h"
#include "render/state_picture.h"
#include "support/object.h"

enum { DEFAULT_COUNT = 10, LARGE_PANEL = 480, SMALL_PANEL = 300, MOST_LARGE_PANELS = 25 };

typedef struct {
    Pool *pool, *kept; /* the second is the pack's own */
    Order order;
    Level *levels;
    ringproof_level *told;
    Panel *panels;
    Staging *maps, *art; /* each may be NULL, and they may be the same */
} Packer;

static int panel_side(const Packer *packer) {
    return packer->order.pack <= MOST_LARGE_PANELS ? LARGE_PANEL : SMALL_PANEL;
}

/* As play starts, and with neither tint nor route, so that it gives nothing away. */
static bool paint_panel(const Packer *packer, const ringproof_puzzle *puzzle,
                        const ringproof_level *level, Panel *panel) {
    Text caption = {0};
    text_format(&caption, "%s\ndifficulty %.2f\nwalk %.2f laps", level->name, level->difficulty,
                level->walk);
    if (level->par > 0)
        text_format(&caption, "\npar %d", level->par);
    SCOPED Pool scratch = pool_scratch(packer->pool);
    Scene scene;
    Picture picture;
    StateView view = {.state = ringproof_initial(puzzle), .most_side = 2 * LARGE_PANEL};
    return (panel->caption = text_keep(&caption, packer->pool)) &&
           scene_open(&scratch, puzzle, &scene) &&
           state_paint(&scratch, &scene, &view, &picture, NULL) &&
           picture_shrink(packer->pool, &picture, panel_side(packer), &panel->picture);
}

static bool finish_level(const Packer *packer, int place) {
    Pool *pool = packer->pool;
    const Level *level = &packer->levels[place];
    ringproof_level *told = &packer->told[place];
    *told = (ringproof_level){
        pool_format(packer->kept, "level-%0*d", packer->order.pack < 100 ? 2 : 3, place + 1),
        text_of_maps(packer->kept, &packer->order, &level->made), level->hardness.difficulty,
        level->hardness.walk, level->made.design.puzzle.controls.par};
    const char *folder = told->name ? pool_format(pool, "%s/", told->name) : NULL;
    const char *file = folder ? pool_format(pool, "%s.yaml", told->name) : NULL;
    ringproof_puzzle *maps = file ? proof_open(told->text, pool->error) : NULL, *art = NULL;
    double difficulty;
    bool ok = proof_of(maps, level->aim, 0.5, &difficulty, pool->error) &&
              (!packer->art ||
               art_draft(packer->art, folder, &packer->order, &level->made, difficulty, &art)) &&
              paint_panel(packer, art ? art : maps, told, &packer->panels[place]) &&
              (!packer->maps || staging_write(packer->maps, file, told->text, strlen(told->text)));
    ringproof_close(art);
    ringproof_close(maps);
    return ok;
}

static bool add_sheet(const Packer *packer, ringproof_pack *pack) {
    const Order *order = &packer->order;
    const char *title = pool_format(packer->pool, "%d level%s, seed %llu", order->pack,
                                    plural(order->pack), (unsigned long long)order->options.seed);
    Picture sheet;
    Bytes png;
    if (!title || !contact_sheet(packer->pool, title, packer->panels, order->pack,
                                 panel_side(packer), &sheet))
        return false;
    pool_hand_over(packer->pool, packer->kept, sheet.pixels);
    pack->sheet = picture_shared(&sheet, RINGPROOF_PACK_SHEET);
    return !packer->maps || (picture_encode_png(packer->pool, &sheet, &png) &&
                             staging_write(packer->maps, RINGPROOF_PACK_SHEET, png.data, png.size));
}

/* Interruptions wait while there are drafts, and a whole pack would keep them too long. */
static bool finish_levels(const Packer *packer, Job *job) {
    const Staging *first = packer->maps ? packer->maps : packer->art;
    job_begin(job, packer->art ? "painting" : "verifying", packer->order.pack);
    bool goes_on = true;
    for (int place = 0; goes_on && place < packer->order.pack; place++) {
        if (first && interrupt_is_waiting(&first->held))
            return FAIL(packer->pool->error, RINGPROOF_STOPPED, NOWHERE, "interrupted");
        if (!finish_level(packer, place))
            return false;
        goes_on = job_advance(job, 1);
    }
    return job_end(job, packer->pool->error);
}

/* Nothing arrives in either folder until all of both is drafted. */
static bool deliver(Packer packer, Job *job, const char *folder, ringproof_pack *pack) {
    const char *art = packer.order.options.art;
    Paths spared = order_spared(&packer.order);
    Staging stagings[2];
    int count = 0;
    bool ok =
        !folder || staging_begin(packer.pool, folder, spared, packer.maps = &stagings[count++]);
    if (ok && art && folder && path_same_file(art, folder))
        packer.art = packer.maps;
    else if (ok && art)
        ok = staging_begin(packer.pool, art, spared, packer.art = &stagings[count++]);
    ok = ok && finish_levels(&packer, job) && add_sheet(&packer, pack);
    for (int i = 0; ok && i < count; i++)
        ok = staging_commit(&stagings[i]);
    while (count > 0)
        staging_end(&stagings[--count]);
    return ok;
}

static bool check_wishes(Error *error, const ringproof_pack_options *wishes) {
    if (wishes->folder && *wishes->folder == '\0')
        return REFUSE(error, NOWHERE, "the pack needs a folder");
    return (wishes->count >= 0 && wishes->count <= RINGPROOF_MAX_PACK) ||
           REFUSE(error, NOWHERE, "a pack has 1 to %d levels, not %d", RINGPROOF_MAX_PACK,
                  wishes->count);
}

static bool make_pack(Packer packer, const ringproof_pack_options *wishes, ringproof_pack *pack) {
    Job job = job_of(&(ringproof_options){.progress = wishes->progress, .user = wishes->user});
    pack->level_count = packer.order.pack = wishes->count > 0 ? wishes->count : DEFAULT_COUNT;
    pack->levels = packer.told = NEW(packer.kept, ringproof_level, pack->level_count);
    return packer.told && (packer.panels = NEW(packer.pool, Panel, pack->level_count)) &&
           (packer.levels = levels_make(packer.pool, &job, &packer.order)) &&
           deliver(packer, &job, wishes->folder, pack);
}

const ringproof_pack *ringproof_generate_pack(const ringproof_generate_options *options,
                                              const ringproof_game_options *game,
                                              const ringproof_pack_options *pack,
                                              ringproof_error *error) {
    SCOPED Pool pool = {.error = error};
    Packer packer = {.pool = &pool};
    ringproof_pack_options wishes;
    ringproof_pack *made = object_new(sizeof *made, NULL, &packer.kept, error);
    bool ok = made && options_read(&wishes, sizeof wishes, pack, error) &&
              check_wishes(error, &wishes) && order_read(&pool, options, game, &packer.order) &&
              make_pack(packer, &wishes, made);
    return object_if(ok, made, NULL, error);
}
