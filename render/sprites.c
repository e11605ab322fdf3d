#include "render/sprites.h"

#include "render/paint.h"

/* In pixels. A gap within 2 px of open or closed may count as either, so none here is within 10. */
enum {
    WALL = 6,
    EDGE_WALL = 8, /* thick enough for a door to show while it faces a wall */
    RIM_WALL = 12,
    MARGIN = 2,
    NARROWEST_LANE = 30,
    NARROWEST_DOOR = 16,
    WIDEST_DOOR = 30, /* or two thirds of a lane, if that is more */
    MISS = 10,        /* the wall between a door and one that is a slot further round */
    GATEWAY = 12,
};

typedef struct {
    Pixel floor, wall;
} Palette;

static const Palette RING_PALETTES[] = {{{246, 232, 200, 255}, {92, 62, 36, 255}},
                                        {{208, 230, 214, 255}, {28, 74, 62, 255}},
                                        {{244, 216, 208, 255}, {104, 44, 48, 255}},
                                        {{212, 222, 242, 255}, {40, 54, 100, 255}}};
static const Palette RIM_PALETTE = {{236, 234, 228, 255}, {44, 44, 50, 255}};

static bool is_rim(const SpriteSizes *sizes, int ring) {
    return ring + 1 == sizes->puzzle->ring_count;
}

static bool is_edge(const Map *map, int row) {
    return row == 0 || row + 1 == map->rows;
}

static int row_height(const SpriteSizes *sizes, int ring, int row) {
    if (is_rim(sizes, ring))
        return RIM_WALL;
    if (row % 2 == 1)
        return sizes->lane;
    return is_edge(&sizes->puzzle->rings[ring].map, row) ? EDGE_WALL : WALL;
}

static Annulus row_band(const SpriteSizes *sizes, int ring, int row) {
    int outer = sizes->radii[ring + 1];
    for (int above = 0; above < row; above++)
        outer -= row_height(sizes, ring, above);
    return (Annulus){outer - row_height(sizes, ring, row), outer};
}

static SpriteSizes sizes_with(const Puzzle *puzzle, int hub, int lane) {
    SpriteSizes sizes = {.puzzle = puzzle, .lane = lane, .radii = {hub}};
    for (int ring = 0; ring < puzzle->ring_count; ring++) {
        sizes.radii[ring + 1] = sizes.radii[ring];
        for (int row = 0; row < puzzle->rings[ring].map.rows; row++)
            sizes.radii[ring + 1] += row_height(&sizes, ring, row);
    }
    sizes.center.x = sizes.center.y = sizes.radii[puzzle->ring_count] + MARGIN;
    return sizes;
}

/* From the hub to the outside. */
static int depth_with(const Puzzle *puzzle, int lane) {
    return sizes_with(puzzle, 0, lane).radii[puzzle->ring_count];
}

/* A door into the hub has no other door to miss, and so needs less room than those further out. */
static int least_hub(const Puzzle *puzzle) {
    int slots = puzzle->rings[0].map.columns / 2;
    int to_seam = sizes_with(puzzle, 0, NARROWEST_LANE).radii[1] - EDGE_WALL;
    return (int)ceil(MAX(slots * (NARROWEST_DOOR + WALL) / FULL_TURN,
                         slots * (NARROWEST_DOOR + MISS) / FULL_TURN - to_seam));
}

/* The doors set the hub's least size, so it is wider lanes that make its share smaller. */
SpriteSizes sprite_sizes(const Puzzle *puzzle, int hub) {
    int share = hub > 0 ? hub : SPRITE_DEFAULT_HUB, least = least_hub(puzzle);
    int largest = SPRITE_LARGEST_SIDE / 2 - MARGIN, lane = NARROWEST_LANE;
    while (depth_with(puzzle, lane) * share < least * (100 - share) &&
           least + depth_with(puzzle, lane + 1) <= largest)
        lane++;
    int depth = depth_with(puzzle, lane);
    int wanted = MIN(depth * hub / (100 - hub), largest - depth);
    return sizes_with(puzzle, MAX(least, wanted), lane);
}

int sprite_hub(const SpriteSizes *sizes) {
    int radius = sizes->radii[sizes->puzzle->ring_count];
    return (100 * sizes->radii[0] + radius / 2) / radius;
}

Point sprite_place(const SpriteSizes *sizes, int ring, Point cell) {
    Annulus band = row_band(sizes, ring, (int)cell.y);
    return polar(sizes->center, (band.inner + band.outer) / 2,
                 cell.x / sizes->puzzle->rings[ring].map.columns);
}

/* How much of a pixel lies in a strip of this width, whose middle is `offset` away. */
static double strip_cover(double offset, double width) {
    return CLAMP(width / 2 - fabs(offset) + 0.5, 0, 1);
}

/* `pitch` is the distance from one slot to the next. */
static double cell_width(const Map *map, int lane, int row, int column, double pitch) {
    if (column % 2 == 1)
        return WALL;
    return is_edge(map, row) ? CLAMP(pitch - MISS, NARROWEST_DOOR, MAX(WIDEST_DOOR, 2 * lane / 3))
                             : pitch - WALL;
}

/* How much of a pixel is the floor of one row. `columns` is its angle, counted in columns. */
static double row_cover(const Map *map, int lane, int row, Annulus band, double radius,
                        double columns) {
    double outwards = radius - (band.inner + band.outer) / 2;
    double in_row = strip_cover(outwards, band.outer - band.inner);
    double pitch = 2 * FULL_TURN * radius / map->columns;
    double cover = 0;
    for (int column = (int)columns; in_row > 0 && column <= (int)columns + 1; column++) {
        char cell = map_cell(map, row, column % map->columns);
        double round = (columns - column) * pitch / 2;
        double in_column = strip_cover(round, cell_width(map, lane, row, column, pitch));
        if (cell_is_gate(cell))
            cover += MAX(row % 2 == 1 ? in_column * strip_cover(outwards, GATEWAY) : 0,
                         column % 2 == 0 ? in_row * strip_cover(round, GATEWAY) : 0);
        else if (cell != '#')
            cover += in_row * in_column;
    }
    return cover;
}

static Pixel pixel_at(const Map *map, int lane, const Annulus *rows, Palette palette, Point center,
                      Point point) {
    double radius = distance(center, point);
    double columns = angle_of(center, point) * map->columns;
    Annulus band = {rows[map->rows - 1].inner, rows[0].outer};
    double within = CLAMP(radius, band.inner + 0.5, band.outer - 0.5);
    double cover = 0;
    for (int row = 0; row < map->rows; row++)
        cover += row_cover(map, lane, row, rows[row], within, columns);
    Pixel pixel = palette.wall;
    paint_blend(&pixel, palette.floor, MIN(cover, 1));
    /* It fades only beyond its band, so that no background shows through a seam. */
    pixel.a = (uint8_t)lrint(255 * CLAMP(1.5 - fabs(radius - within), 0, 1));
    return pixel;
}

bool sprite_draw(Pool *pool, const SpriteSizes *sizes, int ring, Picture *sprite) {
    const Map *map = &sizes->puzzle->rings[ring].map;
    int half = sizes->radii[ring + 1] + MARGIN;
    Annulus *rows = NEW(pool, Annulus, map->rows);
    if (!rows || !picture_new(pool, 2 * half, 2 * half, sprite))
        return false;
    for (int row = 0; row < map->rows; row++)
        rows[row] = row_band(sizes, ring, row);

    Palette palette =
        is_rim(sizes, ring) ? RIM_PALETTE : RING_PALETTES[ring % LENGTH(RING_PALETTES)];
    Point center = {half, half};
    Mask bounds = {.width = sprite->width, .height = sprite->height};
    Annulus band = annulus_widened((Annulus){sizes->radii[ring], sizes->radii[ring + 1]}, 1);
    for (Scan scan = scan_annulus(&bounds, center, band); scan_next(&scan);)
        for (int x = scan.run.from; x < scan.run.to; x++)
            *picture_at(sprite, x, scan.y) =
                pixel_at(map, sizes->lane, rows, palette, center, (Point){x + 0.5, scan.y + 0.5});
    return true;
}
