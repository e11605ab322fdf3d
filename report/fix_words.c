/* The places and sentences that both forms of the account share. */
#include "report/fix_words.h"

#include "puzzles/states/state_list.h"

/* `at` is a cell of a map, or an offset from the centre in pictures. */
static Site site_at(const Repair *repair, int ring, Point at) {
    const Puzzle *puzzle = &repair->original->puzzle;
    if (puzzle->has_maps) {
        int columns = puzzle->rings[ring].map.columns;
        Point cell = {(double)wrap((int64_t)floor(at.x), columns), floor(at.y)};
        double angle = fmod(cell.x + at.x - floor(at.x) + 0.5, columns) / columns;
        return (Site){.ring = ring, .angle = angle, .in_map = true, .source = cell};
    }
    bool on_sprite = ring != BOARD && puzzle->rings[ring].sprite.path;
    return (Site){.ring = ring,
                  .angle = fmod(atan2(at.x, -at.y) / FULL_TURN + 1, 1),
                  .picture = on_sprite ? puzzle->rings[ring].sprite.path : puzzle->board.path,
                  .source = source_point(puzzle, &repair->original->sheets, ring, at),
                  .pixels_per_unit = site_scale(repair->before, ring)};
}

Site account_door(const Repair *repair, const Doorway *door) {
    const Puzzle *puzzle = &repair->original->puzzle;
    Point at = doorway_offset(door);
    if (puzzle->has_maps) {
        Cell cell = doorway_cell(&puzzle->rings[door->ring].map, door);
        at = (Point){cell.x, cell.y};
    }
    Site site = site_at(repair, door->ring, at);
    site.edge = edge_name(door);
    site.angle = door->angle;
    return site;
}

WallSite account_wall(const Repair *repair, const Wall *wall) {
    if (wall->kind == WALL_IN_DOOR)
        return (WallSite){.middle = account_door(repair, &wall->door)};
    int ring = wall->door.ring;
    Point middle = {(wall->from.x + wall->to.x) / 2, (wall->from.y + wall->to.y) / 2};
    return (WallSite){site_at(repair, ring, middle), site_at(repair, ring, wall->from),
                      site_at(repair, ring, wall->to)};
}

const char *account_reason(const Repair *repair) {
    static const char *const reasons[] = {
        [PLAN_NOTHING_TO_KEEP] = "the file lists no `solutions` to keep",
        [PLAN_INTENDED_MISSING] = "an intended solution does not work, and walls only close ways",
        [PLAN_INSEPARABLE] = "no wall was found that stops these states and spares the intended",
        [PLAN_BORDERLINE] = "the engines disagree on these states",
        [PLAN_GAVE_UP] = "the search ended with these states still solved"};
    return reasons[repair->plan.outcome];
}

static void advise_on_unwanted(const Repair *repair, Text *words) {
    const Plan *plan = &repair->plan;
    bool shares_doors = false;
    for (size_t i = 0; i < plan->obstacles.count; i++)
        shares_doors |= plan->obstacles.items[i].same_doors;
    if (any(repair->before->twins))
        text_add(words, "If turning all rings together is meant to keep a solution, add "
                        "`symmetry: whole`. ");
    text_add(words, shares_doors ? "Narrow a door that is wide enough for two positions, or give "
                                   "its ring fewer positions. "
                                 : "Move or narrow one of the doors that these states take. ");
    text_add(words, "If the states do no harm, list them under `allowed`. Then run fix again.");
}

void account_add_advice(const Repair *repair, Text *words) {
    PlanOutcome outcome = repair->plan.outcome;
    if (outcome == PLAN_NOTHING_TO_KEEP)
        text_add(words, "List the states that are meant to work under `solutions`. `ringproof "
                        "verify` shows those that do.");
    else if (outcome == PLAN_INTENDED_MISSING)
        text_add(words, "Open its way, or correct `solutions`. Then run fix again.");
    else if (outcome == PLAN_BORDERLINE)
        text_add(words,
                 "Their ways have a gap within a few pixels of the walker's width. Widen it or "
                 "close it, or list the states under `allowed`.");
    else
        advise_on_unwanted(repair, words);
}

void account_add_obstacle(const Repair *repair, const Obstacle *obstacle, Text *words) {
    state_write(words, obstacle->state, repair->before->ring_count);
    if (repair->plan.outcome == PLAN_INTENDED_MISSING) {
        text_add(words, " is intended, and not solved.");
    } else if (repair->plan.outcome == PLAN_BORDERLINE) {
        text_add(words, " is solved by one engine only.");
    } else if (!obstacle->intended) {
        text_add(words, " is solved, and not intended.");
    } else {
        text_add(words, obstacle->same_doors ? " takes the same doors as the intended "
                                             : " comes closest to the way of the intended ");
        state_write(words, obstacle->intended, repair->before->ring_count);
        text_add(words, ".");
    }
    if (obstacle->inevitable)
        text_add(words, " It needs no door that the intended solutions can do without.");
}
