/* A shortest path round a polar grid, in which floor is dear and wall is nearly free. */
#include "solver/routes/rim.h"

#include <stdlib.h>
#include <string.h>

/* In pixels. Diagonal neighbours are under a pixel apart, so the line steps over no crack. */
#define COLUMN_WIDTH 0.5
#define ROW_HEIGHT 0.85
/* The line keeps to this row, half a pixel inside the band, where nothing draws it away. */
enum { HOME_ROW = 2, NEAR_ROWS = 16, MOST_ROWS = 80, ANY_ROW = -1 };
/* Costs of a cell. That of depth, for the last row, keeps the line off the next wall inwards. */
enum { FLOOR = 1000, DEEP_FLOOR = 1300, DEPTH = 400, BEND_IN_WALL = 450, BEND_ON_FLOOR = 4000 };
#define UNREACHED (INT64_MAX / 2)

typedef struct {
    const Layer *layer;
    int columns, rows;
    double radii[MOST_ROWS];
    int floor_costs[MOST_ROWS];
    Point *directions; /* by column */
    int8_t *bends;     /* by column and row: to the row that the best line came from */
} PolarGrid;

static bool is_wall(const PolarGrid *grid, int column, int row) {
    Point center = grid->layer->center, direction = grid->directions[column];
    return mask_sample(&grid->layer->walls, (Point){center.x + grid->radii[row] * direction.x,
                                                    center.y + grid->radii[row] * direction.y});
}

static int cheapest(const int64_t *totals, int rows) {
    int best = 0;
    for (int row = 1; row < rows; row++)
        best = totals[row] < totals[best] ? row : best;
    return best;
}

/* The cheapest line over the last `count` columns, from and to one row unless that is ANY_ROW.
 * Returns the row in which it ends. */
static int search(PolarGrid *grid, int count, int end_row) {
    int64_t totals[MOST_ROWS + 1] = {0};
    int per_row = DEPTH / grid->rows, floor_ahead = 0;
    for (int row = 0; row <= grid->rows; row++)
        totals[row] = row < grid->rows && (end_row == ANY_ROW || row == end_row) ? 0 : UNREACHED;
    for (int column = grid->columns - count; column < grid->columns; column++) {
        int8_t *bends = &grid->bends[(size_t)column * grid->rows];
        int64_t before = UNREACHED;
        /* A line at home in wall gains nothing by leaving until floor is near. */
        floor_ahead = MAX(floor_ahead, column);
        while (floor_ahead < grid->columns && is_wall(grid, floor_ahead, HOME_ROW))
            floor_ahead++;
        if (floor_ahead - column > 2 * grid->rows && cheapest(totals, grid->rows) == HOME_ROW) {
            int skipped = floor_ahead - column - 2 * grid->rows;
            memset(bends, 0, (size_t)skipped * grid->rows);
            for (int row = 0; row < grid->rows; row++)
                totals[row] = row == HOME_ROW ? 0 : UNREACHED;
            column += skipped - 1;
            continue;
        }
        for (int row = 0; row < grid->rows; row++) {
            bool wall = is_wall(grid, column, row);
            int64_t straight = totals[row], after = totals[row + 1];
            int64_t bent = MIN(before, after) + (wall ? BEND_IN_WALL : BEND_ON_FLOOR);
            bends[row] = (int8_t)((bent < straight) * (before <= after ? -1 : 1));
            before = straight;
            totals[row] = MIN(straight, bent) + (wall ? 0 : grid->floor_costs[row]) +
                          per_row * abs(row - HOME_ROW);
        }
    }
    return end_row == ANY_ROW ? cheapest(totals, grid->rows) : end_row;
}

/* Puts the best line in `rim`, and returns the share of it that is floor. */
static double trace(PolarGrid *grid, int rows, Rim *rim) {
    grid->rows = rows;
    /* A free line up to the top says in which row the closed one should begin. */
    int row = search(grid, grid->columns, search(grid, grid->columns / 4, ANY_ROW)), open = 0;
    rim->span = EMPTY_ANNULUS;
    for (int column = grid->columns; column-- > 0;) {
        rim->radii[column] = (float)grid->radii[row];
        rim->span = annulus_spanning(rim->span, (Annulus){grid->radii[row], grid->radii[row]});
        open += rim->is_open[column] = !is_wall(grid, column, row);
        row += grid->bends[(size_t)column * rows + row];
    }
    return (double)open / grid->columns;
}

/* A ring's rim may stand well back, behind a margin or the ornaments that set its band. Without a
 * rim, the doors lie between the walls that run out to the edge. */
static void trace_best(PolarGrid *grid, int rows, Rim *rim) {
    const double plain_rim = 0.3, any_rim = 0.5; /* shares of floor */
    double open = trace(grid, MIN(rows, NEAR_ROWS), rim);
    if (open > plain_rim && rows > NEAR_ROWS && grid->layer->ring != BOARD &&
        trace(grid, rows, rim) > any_rim)
        trace(grid, NEAR_ROWS, rim);
}

bool rim_find(Pool *pool, const Layer *layer, bool outer_edge, RimDepths depths, Rim *rim) {
    PolarGrid grid = {.layer = layer};
    int rows = (int)MIN(HOME_ROW + 1 + (depths.deepest - 0.5) / ROW_HEIGHT, MOST_ROWS);
    for (int row = 0; row < MOST_ROWS; row++) {
        double depth = 0.5 + (row - HOME_ROW) * ROW_HEIGHT;
        grid.radii[row] = outer_edge ? layer->band.outer - depth : layer->band.inner + depth;
        grid.floor_costs[row] = depth > depths.usual ? DEEP_FLOOR : FLOOR;
    }
    *rim = (Rim){0};
    if (rows <= HOME_ROW || annulus_is_empty(layer->reach))
        return true;

    SCOPED Pool scratch = pool_scratch(pool);
    double widest = MAX(grid.radii[0], grid.radii[MIN(rows, NEAR_ROWS) - 1]);
    rim->columns = grid.columns = (int)ceil(FULL_TURN * widest / COLUMN_WIDTH);
    bool ok = (grid.directions = NEW(&scratch, Point, grid.columns)) &&
              (grid.bends = NEW(&scratch, int8_t, (size_t)grid.columns * rows)) &&
              (rim->radii = NEW(pool, float, grid.columns)) &&
              (rim->is_open = NEW(pool, bool, grid.columns));
    for (int i = 0; ok && i < grid.columns; i++)
        grid.directions[i] = polar(ORIGIN, 1, (i + 0.5) / grid.columns);
    if (ok)
        trace_best(&grid, rows, rim);
    return ok;
}
