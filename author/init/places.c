/* Finds the entrance and the goal on the board. */
#include "author/init/draft.h"
#include "puzzles/art/regions.h"

enum {
    CRACK = 4,      /* the board this close to a sprite says nothing */
    FOOTING = 6,    /* more room than this round a point is no better */
    LEAST_AREA = 40 /* a smaller patch of floor is a speck */
};

typedef struct {
    Annulus extent;
    double area;
    bool touches_edge;
} Patch;

typedef struct {
    const Sheet *sheet;
    Regions regions;
    Patch *patches;
} Floor;

static bool find_floor(const Draft *draft, const Sheet *sheet, Annulus annulus, Floor *floor) {
    const Mask *walls = &sheet->walls;
    Point center = sheet->center;
    floor->sheet = sheet;
    if (!regions_find(draft->pool, walls, center, annulus, false, &floor->regions) ||
        !(floor->patches = NEW(draft->pool, Patch, floor->regions.count + 1)))
        return false;
    for (size_t i = 0; i < floor->regions.strips.count; i++) {
        Strip strip = floor->regions.strips.items[i];
        Patch *patch = &floor->patches[strip.region];
        patch->extent = annulus_spanning(patch->area > 0 ? patch->extent : EMPTY_ANNULUS,
                                         run_extent(center, strip.y, strip.run));
        patch->area += strip.run.to - strip.run.from;
        patch->touches_edge |= strip.y == 0 || strip.y == walls->height - 1 ||
                               strip.run.from == 0 || strip.run.to == walls->width;
    }
    return true;
}

/* How far the nearest wall is, in eight directions. */
static int room_at(const Mask *walls, int x, int y) {
    for (int reach = 1; reach < FOOTING; reach++)
        for (int i = 0; i < 9; i++) {
            int at_x = x + (i % 3 - 1) * reach;
            int at_y = y + (i / 3 - 1) * reach;
            if (!mask_holds(walls, at_x, at_y) || mask_get(walls, at_x, at_y))
                return reach;
        }
    return FOOTING;
}

/* The point of a patch that is clear of walls, and nearest to `radius` from the centre. */
static Place stand_in(const Floor *floor, uint32_t region, double radius) {
    Place place = {.kind = PLACE_POINT};
    double best = -INFINITY;
    for (size_t i = 0; i < floor->regions.strips.count; i++) {
        Strip strip = floor->regions.strips.items[i];
        for (int x = strip.run.from; strip.region == region && x < strip.run.to; x++) {
            Point point = {x, strip.y};
            double score = room_at(&floor->sheet->walls, x, strip.y) * 4.0 * MAX_PICTURE_SIDE -
                           fabs(distance(point, floor->sheet->center) - radius);
            if (score > best) {
                best = score;
                place.point = point;
            }
        }
    }
    return place;
}

static uint32_t largest_patch(const Floor *floor) {
    uint32_t largest = 0;
    for (uint32_t i = 0; i < floor->regions.count; i++)
        if (floor->patches[i].area > floor->patches[largest].area)
            largest = i;
    return largest;
}

/* Of the patches that lead in to `radius`: one from the edge, or else the one from farthest out. */
static uint32_t way_in(const Floor *floor, double radius, double least_reach) {
    uint32_t best = NO_REGION;
    for (uint32_t i = 0; i < floor->regions.count; i++) {
        const Patch *patch = &floor->patches[i];
        if (patch->extent.inner > radius + 1.5 || patch->area < LEAST_AREA)
            continue;
        if (patch->touches_edge)
            return i;
        if (patch->extent.outer > least_reach) {
            least_reach = patch->extent.outer;
            best = i;
        }
    }
    return best;
}

static bool start_in_last_corridor(Draft *draft) {
    const Annulus *rim = &draft->circles.items[draft->circles.count - 1];
    Annulus corridor = {rim[-1].outer, rim->inner};
    Floor floor;
    if (!find_floor(draft, &draft->board.sheet, corridor, &floor))
        return false;
    draft->start = stand_in(&floor, largest_patch(&floor), annulus_middle(corridor));
    return UNSURE(draft, "the entrance: the outer wall has no door, so `start` is merely a point "
                         "in the outermost corridor; move it to where the player begins");
}

static bool has_solid_board(const Draft *draft) {
    Annulus rim = draft->circles.items[draft->circles.count - 1];
    return rim.outer > drawing_room(&draft->board) + 2 &&
           rim.outer - draft_rim_end(draft) > 2 * FOOTING;
}

/* The circle that an entrance must come in to. */
static double threshold(const Draft *draft) {
    if (!draft->is_flat)
        return draft->rings.items[draft->rings.count - 1].band.outer + CRACK;
    /* Where the board itself is wall, its entrance need not face a door as the rings are drawn. */
    return has_solid_board(draft) ? draft_rim_end(draft) + 2
                                  : draft->circles.items[draft->circles.count - 1].inner - 2;
}

static bool find_start(Draft *draft) {
    double radius = threshold(draft);
    Floor floor;
    if (!find_floor(draft, &draft->board.sheet, (Annulus){radius, INFINITY}, &floor))
        return false;
    uint32_t way = way_in(&floor, radius, radius + 2 * FOOTING);
    if (way == NO_REGION)
        return draft->is_flat ? start_in_last_corridor(draft)
                              : UNSURE(draft, "the entrance: no floor on the board leads to the "
                                              "rings; check the colour rule, and set `start`");
    const Patch *patch = &floor.patches[way];
    /* On a board of wall, the outside is only the pad that the player starts on. */
    double edge_room = drawing_room(&draft->board);
    bool is_open = draft->is_flat && !has_solid_board(draft);
    if (!patch->touches_edge || (!is_open && patch->area < edge_room * edge_room / 16))
        draft->start = stand_in(&floor, way, patch->extent.outer);
    return true;
}

/* The first circle that is mostly wall, beyond any ornament that covers the centre. */
static double hub_of_disc(const DraftRing *ring) {
    const Sheet *disc = &ring->sprite.sheet;
    bool is_past_ornament = false;
    int radius = 0;
    for (; radius < ring->band.outer; radius++) {
        double cover = mask_density(&disc->walls, disc->center, (Annulus){radius, radius + 1});
        if (cover > 0.6 && is_past_ornament)
            break;
        is_past_ornament |= cover < 0.1;
    }
    return radius - 2;
}

/* An ornament may cover the centre, or wall it off from the floor round it. */
static bool find_goal(Draft *draft) {
    const DraftRing *first = draft->rings.items;
    bool is_on_sprite = !draft->is_flat && first->band.inner == 0;
    const Sheet *sheet = is_on_sprite ? &first->sprite.sheet : &draft->board.sheet;
    double hub = draft->is_flat ? draft->circles.items[0].inner - 2
                 : is_on_sprite ? hub_of_disc(first)
                                : first->band.inner - CRACK;
    Floor floor;
    if (hub < FOOTING || !sheet->walls.words)
        return true;
    if (!find_floor(draft, sheet, (Annulus){0, hub}, &floor))
        return false;
    uint32_t largest = largest_patch(&floor);
    if (floor.regions.count == 0 ||
        regions_at(&floor.regions, (int)sheet->center.x, (int)sheet->center.y) == largest)
        return true;
    draft->goal = stand_in(&floor, largest, 0);
    draft->goal.point = turned(draft->goal.point, sheet->center, 0, draft->board.sheet.center);
    return UNSURE(draft,
                  "the goal: the very centre is not open floor, so `goal` is a point near it");
}

bool draft_find_places(Draft *draft) {
    draft->start.kind = PLACE_OUTSIDE;
    draft->goal.kind = PLACE_CENTER;
    return (!draft->board.image.path || find_start(draft)) && find_goal(draft);
}
