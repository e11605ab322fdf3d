#include "puzzles/art/copy_rim.h"

#include "puzzles/art/swatch.h"
#include "support/image/overlay.h"

#include <stdlib.h>

enum { MOST_PIECES = 12, MOST_COLUMNS = 4096, CONTEXT = 3 /* columns */ };
/* Beside swatch_mismatch: the cost of a cross wall that only one of two stretches has, of floor
 * within the wall, of each join between two pieces, and of half a turn, by which light comes from
 * the wrong side. */
#define STRAY_WALL_COST 3.0
#define NOTCH_COST 0.1
#define JOIN_COST 0.002
#define HALF_TURN_COST 0.01
/* The least difference of colour that is taken for a shadow. */
enum { FAINTEST_SHADOW = 4 };

/* The rim and the floor along it, unrolled. Column 0 is the door's middle, and row 0 is innermost.
 */
typedef struct {
    const DoorRim *rim;
    int columns, rows;
    double column_width, row_height;
    Annulus radii;
    Run wall;  /* rows */
    Run bumps; /* the rows that an uneven wall may reach */
    Swatch *swatches;
    bool *is_whole; /* by column: unbroken wall, away from any door */
    Run gap;        /* the columns of the door */
    Run hidden;     /* and those of its jambs' ends */
    Run patch;      /* and those of the fades */
    int overlap;    /* of two pieces */
} Strip;

/* Columns that show those `shift` further on. */
typedef struct {
    Run run;
    int shift;
} Piece;

typedef struct {
    Piece pieces[MOST_PIECES];
    int count;
    double cost;
} Filling;

static Swatch *column_at(const Strip *strip, int column) {
    return &strip->swatches[wrap(column, strip->columns) * strip->rows];
}

static double row_radius(const Strip *strip, int row) {
    return strip->radii.inner + (row + 0.5) * strip->row_height;
}

static Run rows_of(const Strip *strip, Annulus radii) {
    int from = (int)lround((radii.inner - strip->radii.inner) / strip->row_height);
    int to = (int)lround((radii.outer - strip->radii.inner) / strip->row_height);
    return (Run){CLAMP(from, 0, strip->rows - 1), CLAMP(to, 1, strip->rows)};
}

static bool holds(Run run, int at) {
    return at >= run.from && at < run.to;
}

static int columns_in(const Strip *strip, double length) {
    return (int)ceil(length / strip->column_width);
}

static Strip strip_of(const DoorRim *rim) {
    double thickness = annulus_width(rim->radii), length = annulus_middle(rim->radii) * FULL_TURN;
    Annulus seen = annulus_widened(rim->radii, MAX(thickness, 10));
    Strip strip = {rim, .columns = (int)CLAMP(length, 1, MOST_COLUMNS),
                   .row_height = MAX(thickness / 16, 1),
                   .radii = {MAX(MAX(seen.inner, rim->paintable.inner), 0),
                             MIN(seen.outer, rim->paintable.outer)}};
    strip.column_width = length / strip.columns;
    strip.rows = (int)ceil(annulus_width(strip.radii) / strip.row_height);
    strip.row_height = annulus_width(strip.radii) / strip.rows;
    strip.wall = rows_of(&strip, rim->radii);
    strip.bumps = rows_of(&strip, annulus_widened(rim->radii, 0.2 * thickness + 1.5));
    strip.gap = (Run){-columns_in(&strip, rim->gap), columns_in(&strip, rim->gap)};
    strip.hidden = (Run){-columns_in(&strip, rim->gap + rim->jambs[0].rounding),
                         columns_in(&strip, rim->gap + rim->jambs[1].rounding)};
    strip.patch = (Run){strip.hidden.from - columns_in(&strip, rim->jambs[0].fade),
                        strip.hidden.to + columns_in(&strip, rim->jambs[1].fade)};
    strip.overlap = columns_in(&strip, MAX(thickness / 2, 4));
    return strip;
}

static bool is_unbroken(const Strip *strip, int column) {
    const Swatch *swatches = column_at(strip, column);
    Swatch floor = column_at(strip, 0)[(strip->wall.from + strip->wall.to - 1) / 2];
    int walls = 0, rows = strip->wall.to - strip->wall.from;
    /* A thin line wanders from row to row. */
    Run run = rows > 2 ? strip->wall : strip->bumps;
    for (int row = run.from; row < run.to; row++)
        walls += swatches[row].is_wall && swatch_can_cover(swatches[row], floor);
    /* Where the wall goes on in the next ring, a door there would bleed into the copy. */
    const DoorRim *rim = strip->rim;
    double angle = rim->angle + (column + 0.5) / strip->columns;
    Annulus beyond = annulus_widened(rim->radii, 1);
    return walls >= MAX(0.7 * rows - 1, 1) &&
           (rim->uncut.inner > beyond.inner - 1 ||
            sheet_has_wall(rim->sheet, polar(ORIGIN, beyond.inner, angle))) &&
           (rim->uncut.outer < beyond.outer + 1 ||
            sheet_has_wall(rim->sheet, polar(ORIGIN, beyond.outer, angle)));
}

static bool unroll(Pool *pool, Strip *strip, FewColors *colors) {
    strip->swatches = NEW(pool, Swatch, (size_t)strip->columns * strip->rows);
    strip->is_whole = NEW(pool, bool, strip->columns);
    if (!strip->swatches || !strip->is_whole)
        return false;
    for (int column = 0; column < strip->columns; column++) {
        Point way = polar(ORIGIN, 1, strip->rim->angle + (column + 0.5) / strip->columns);
        for (int row = 0; row < strip->rows; row++) {
            double radius = row_radius(strip, row);
            Swatch swatch = swatch_at(strip->rim->sheet, (Point){way.x * radius, way.y * radius});
            column_at(strip, column)[row] = swatch;
            few_colors_add(colors, swatch.color);
        }
        strip->is_whole[column] = column >= strip->patch.to + CONTEXT &&
                                  column < strip->columns + strip->patch.from - CONTEXT;
    }
    int end = columns_in(strip, annulus_width(strip->rim->radii) / 2 + 1);
    for (int column = 0; column < strip->columns; column++)
        if (!is_unbroken(strip, column))
            for (int near = column - end; near <= column + end; near++)
                strip->is_whole[wrap(near, strip->columns)] = false;
    return true;
}

/* Where the wall is to be hidden, only the floor beside it has to match. */
static double column_cost(const Strip *strip, const Swatch *old, const Swatch *new,
                          bool is_hidden) {
    double cost = 0;
    for (int row = 0; row < strip->rows; row++)
        if (!holds(strip->bumps, row))
            cost += swatch_mismatch(old[row], new[row]) / 2 +
                    STRAY_WALL_COST * (old[row].is_wall != new[row].is_wall);
        else if (!is_hidden)
            cost += swatch_mismatch(old[row], new[row]);
        else if (holds(strip->wall, row))
            cost += NOTCH_COST * !new[row].is_wall;
        else if (!old[row].is_wall && !new[row].is_wall)
            cost += swatch_mismatch(old[row], new[row]) / 2;
    return cost / strip->rows;
}

/* `last` is the piece before, if any. Gives up once the cost is over `limit`. */
static double piece_cost(const Strip *strip, Piece piece, const Piece *last, double limit) {
    for (int column = piece.run.from; column < piece.run.to; column++)
        if (!strip->is_whole[wrap(column + piece.shift, strip->columns)])
            return INFINITY;
    double cost =
        HALF_TURN_COST * (piece.run.to - piece.run.from) * 2 * abs(piece.shift) / strip->columns;
    for (int column = piece.run.from - CONTEXT; column < piece.run.to + CONTEXT && cost < limit;
         column++) {
        bool is_joined = last && column < last->run.to;
        cost += column_cost(strip, column_at(strip, column + (is_joined ? last->shift : 0)),
                            column_at(strip, column + piece.shift),
                            !is_joined && holds(strip->hidden, column));
    }
    return cost;
}

/* With more pieces, each jamb can get a stretch that has its own cross wall. */
static Filling fill_with(const Strip *strip, int count) {
    int length = strip->patch.to - strip->patch.from, stride = length - strip->overlap;
    Filling filling = {.count = count, .cost = JOIN_COST * length * (count - 1)};
    for (int i = 0; i < count && isfinite(filling.cost); i++) {
        Piece piece = {.run = {strip->patch.from + stride * i / count,
                               strip->patch.from + stride * (i + 1) / count + strip->overlap}};
        double least = INFINITY;
        for (piece.shift = -strip->columns / 2; piece.shift < strip->columns / 2; piece.shift++) {
            double cost = piece_cost(strip, piece, i > 0 ? &filling.pieces[i - 1] : NULL, least);
            if (cost < least) {
                least = cost;
                filling.pieces[i] = piece;
            }
        }
        filling.cost += least;
    }
    return filling;
}

static Filling best_filling(const Strip *strip) {
    Filling best = {.cost = INFINITY};
    int most = MIN((strip->patch.to - strip->patch.from) / strip->overlap - 1, MOST_PIECES);
    for (int count = 1; count <= MAX(most, 1) && (best.count == 0 || count <= best.count + 2);
         count++) {
        Filling filling = fill_with(strip, count);
        best = filling.cost < best.cost ? filling : best;
    }
    return best;
}

/* One piece, as it is laid in lanes: the wall's middle, its two edges, and their shadows. */
typedef struct {
    Pool *pool;
    const Strip *strip;
    Piece piece;
    int fade_from, fade_to; /* columns */
    Brushstrokes *strokes;
} Laying;

/* Distances from the wall's middle line, outwards (1), inwards (-1) or both ways (0). */
typedef struct {
    int side;
    double begin, reach, fade;
    double shade;
} Lane;

static bool lay(const Laying *laying, Run run, Lane lane) {
    const Strip *strip = laying->strip;
    double radius = annulus_middle(strip->rim->radii), angle = strip->rim->angle;
    Run whole = laying->piece.run;
    double fade_from = MAX((laying->fade_from - (run.from - whole.from)) * strip->column_width,
                           run.from > whole.from ? lane.fade : 0);
    double fade_to = MAX((laying->fade_to - (whole.to - run.to)) * strip->column_width,
                         run.to < whole.to ? lane.fade : 0);
    Brushstroke stroke = {
        .from = polar(ORIGIN, radius, angle + (double)run.from / strip->columns),
        .to = polar(ORIGIN, radius, angle + (double)run.to / strip->columns),
        .width = 2 * lane.reach,
        .radius = radius,
        .is_over_half = 2 * (run.to - run.from) > strip->columns,
        .inner = MAX(lane.side > 0 ? radius + lane.begin : 0, strip->radii.inner),
        .outer = MIN(lane.side < 0 ? radius - lane.begin : INFINITY, strip->radii.outer),
        .is_copy = true,
        .source = {(double)laying->piece.shift / strip->columns, ORIGIN, fade_from, fade_to,
                   lane.fade, lane.shade}};
    return stroke.inner >= stroke.outer || PUSH(laying->pool, *laying->strokes, stroke);
}

/* A copy of floor would cut a cross wall off the rim, and a copy of one would leave a stump. */
static bool walls_agree(const Laying *laying, int column, Run rows) {
    const Swatch *old = column_at(laying->strip, column);
    const Swatch *new = column_at(laying->strip, column + laying->piece.shift);
    int differing = 0;
    for (int row = rows.from; row < rows.to; row++)
        differing += old[row].is_wall != new[row].is_wall;
    return differing <= (rows.to - rows.from) / 2;
}

/* Lays the lane wherever the walls agree in these rows, and in all of `anyway`. */
static bool lay_where_it_fits(const Laying *laying, Lane lane, int first, int last, Run anyway) {
    Run whole = laying->piece.run, rows = {MIN(first, last), MAX(first, last) + 1};
    for (int from = whole.from, to = from; from < whole.to; from = ++to) {
        while (to < whole.to && (holds(anyway, to) || walls_agree(laying, to, rows)))
            to++;
        if (to > from && !lay(laying, (Run){from, to}, lane))
            return false;
    }
    return true;
}

/* Of the floor in one row of what is copied. */
static Pixel mean_floor(const Strip *strip, const Filling *filling, int row) {
    double sum[4] = {0}, count = 0;
    for (const Piece *piece = filling->pieces; piece < filling->pieces + filling->count; piece++)
        for (int column = piece->run.from; column < piece->run.to; column++) {
            Swatch swatch = column_at(strip, column + piece->shift)[row];
            const uint8_t values[] = {swatch.color.r, swatch.color.g, swatch.color.b,
                                      swatch.color.a};
            for (int i = 0; i < 4; i++)
                sum[i] += swatch.is_wall ? 0 : values[i];
            count += !swatch.is_wall;
        }
    count = MAX(count, 1);
    return pixel_rounded(sum[0] / count, sum[1] / count, sum[2] / count, sum[3] / count);
}

/* How much lighter or clearer the floor is in the second row. */
static int lightening(const Strip *strip, const Filling *filling, int row, int other_row) {
    Pixel a = mean_floor(strip, filling, row), b = mean_floor(strip, filling, other_row);
    return (b.r + b.g + b.b - a.r - a.g - a.b) / 3 + a.a - b.a;
}

/* What lies along one side of the wall. */
typedef struct {
    int side;
    bool has_floor, has_shadow;
    int first, last;   /* the rows of its shadow, going away from the wall */
    bool is_patterned; /* so that a copy of other floor would show */
} Verge;

static bool is_patterned(const Strip *strip, const Filling *filling, int row) {
    int unlike = 0;
    for (const Piece *piece = filling->pieces; piece < filling->pieces + filling->count; piece++)
        for (int column = piece->run.from; column < piece->run.to; column++) {
            Swatch old = column_at(strip, column)[row],
                   new = column_at(strip, column + piece->shift)[row];
            unlike += holds(strip->gap, column) && !(old.is_wall && new.is_wall) &&
                      pixel_difference(old.color, new.color) > OTHER_FLOOR;
        }
    return unlike > (strip->gap.to - strip->gap.from) / 16;
}

/* Just clear of the wall's soft edge. */
static int row_beside(const Strip *strip, int side) {
    return CLAMP(side > 0 ? strip->wall.to + 2 : strip->wall.from - 3, 0, strip->rows - 1);
}

static Verge verge_of(const Strip *strip, const Filling *filling, int side) {
    Run rows = {0, strip->rows};
    int first = side > 0 ? strip->bumps.to : strip->bumps.from - 1;
    Verge verge = {side, holds(rows, first + side), .first = first, .last = first};
    while (holds(rows, verge.last + 3 * side) &&
           abs(lightening(strip, filling, verge.last, verge.last + 3 * side)) >= FAINTEST_SHADOW)
        verge.last += side;
    if (!verge.has_floor)
        return verge;
    /* A band of colour that runs on through the door is no shadow. */
    Filling door = {{{.run = strip->gap}}, .count = 1};
    int beside = row_beside(strip, side);
    int beyond = CLAMP(verge.last + 2 * side, 0, strip->rows - 1);
    verge.has_shadow = abs(lightening(strip, filling, beside, beyond) -
                           lightening(strip, &door, beside, beyond)) >= FAINTEST_SHADOW;
    verge.is_patterned = is_patterned(strip, filling, beyond);
    return verge;
}

static double reach_of(const Strip *strip, int row) {
    return fabs(row_radius(strip, row) - annulus_middle(strip->rim->radii));
}

static bool lay_side(const Laying *laying, Verge verge, bool with_shadow) {
    const Strip *strip = laying->strip;
    double half = annulus_width(strip->rim->radii) / 2, row = strip->row_height;
    if (!verge.has_floor)
        return lay(laying, laying->piece.run, (Lane){verge.side, half / 2, .reach = 2 * half + 3});
    Lane edge = {verge.side, half / 2, half + (verge.is_patterned ? 1.25 : 2) * row, .fade = row};
    Lane shadow = {verge.side, half, reach_of(strip, verge.last) + 3 * row, .fade = 3 * row};
    return lay_where_it_fits(laying, edge, verge.first, verge.first + verge.side, strip->gap) &&
           (!with_shadow || !verge.has_shadow || verge.is_patterned ||
            lay_where_it_fits(laying, shadow, verge.first, verge.last, (Run){0}));
}

/* Darkens the floor that is there, as much as the copied wall darkens its own. */
static bool lay_shade(Laying laying, const Filling *filling, Verge verge) {
    const Strip *strip = laying.strip;
    Pixel near = mean_floor(strip, filling, row_beside(strip, verge.side)),
          far = mean_floor(strip, filling, verge.last);
    double shade = 1 - (near.r + near.g + near.b + 1.0) / (far.r + far.g + far.b + 1.0);
    double half = annulus_width(strip->rim->radii) / 2,
           reach = reach_of(strip, verge.last) + strip->row_height;
    /* The shadows of the jambs fade out where this fades in. */
    int spread = columns_in(strip, (reach - half) / 2);
    laying.piece = (Piece){.run = {strip->gap.from - spread, strip->gap.to + spread}};
    laying.fade_from = laying.fade_to = 2 * spread;
    return shade < FAINTEST_SHADOW / 100.0 ||
           lay(&laying, laying.piece.run,
               (Lane){verge.side, 0, reach, reach - half - strip->row_height, shade});
}

static bool lay_filling(Laying laying, const Filling *filling, bool with_shadow) {
    const Strip *strip = laying.strip;
    Verge verges[] = {verge_of(strip, filling, -1), verge_of(strip, filling, 1)};
    bool ok = true;
    for (int i = 0; ok && i < 2; i++)
        ok = !with_shadow || !verges[i].has_shadow || !verges[i].is_patterned ||
             lay_shade(laying, filling, verges[i]);
    for (int i = 0; ok && i < filling->count; i++) {
        laying.piece = filling->pieces[i];
        laying.fade_from = i == 0 ? strip->hidden.from - strip->patch.from : strip->overlap;
        laying.fade_to = i == filling->count - 1 ? strip->patch.to - strip->hidden.to : 0;
        ok =
            lay(&laying, laying.piece.run, (Lane){.reach = annulus_width(strip->rim->radii) / 4}) &&
            lay_side(&laying, verges[0], with_shadow) && lay_side(&laying, verges[1], with_shadow);
    }
    return ok;
}

bool rim_copy(Pool *pool, const DoorRim *rim, bool with_shadow, Brushstrokes *strokes) {
    SCOPED Pool scratch = pool_scratch(pool);
    Strip strip = strip_of(rim);
    FewColors colors = {0};
    if (!unroll(&scratch, &strip, &colors))
        return false;
    Filling filling = are_few(&colors) ? (Filling){0} : best_filling(&strip);
    return filling.count == 0 ||
           lay_filling((Laying){pool, &strip, .strokes = strokes}, &filling, with_shadow);
}
