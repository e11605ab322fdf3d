/* `map`: a ring unrolled, as lines of text or as a list of rows. */
#include "puzzles/file/parts.h"

#include <string.h>

typedef struct {
    Pool *pool;
    int columns;
    LIST(char) cells;
} Grid;

/* Where a row was written. Only in a `|` block do its cells have places of their own. */
typedef struct {
    Source source;
    bool is_exact;
} RowSource;

static bool refuse_cell(Error *error, Chars row, size_t column, RowSource where) {
    Chars cell = {row.start + column, chars_first(chars_after(row, column), NULL)};
    where.source.column += where.is_exact ? (int)column : 0;
    if (chars_trim_start(cell).size == 0)
        return REFUSE(error, where.source,
                      "a map has no spaces; write . for floor, and line up its rows under "
                      "`map: |`");
    return REFUSE(
        error, where.source,
        "`%s` is no map cell; write # for wall, . for floor, a to z for keys and A to Z for gates",
        chars_excerpt(cell).text);
}

/* A zero byte ends the text that `row` is part of. */
static bool add_row(Grid *grid, Chars row, RowSource where) {
    Error *error = grid->pool->error;
    size_t good = strspn(row.start, MAP_CELLS);
    if (good < row.size)
        return refuse_cell(error, row, good, where);
    if (row.size > MAX_MAP_COLUMNS)
        return REFUSE(error, where.source, "a map may have up to %d columns, not %zu",
                      MAX_MAP_COLUMNS, row.size);
    if (grid->columns == 0)
        grid->columns = (int)row.size;
    if (row.size != (size_t)grid->columns)
        return REFUSE(error, where.source,
                      "row %zu of the map has %zu cells, but the first has %d; make them equal",
                      grid->cells.count / grid->columns + 1, row.size, grid->columns);
    if (grid->cells.count == MAX_MAP_ROWS * row.size)
        return REFUSE(error, where.source, "a map may have up to %d rows", MAX_MAP_ROWS);
    if (!RESERVE(grid->pool, grid->cells, row.size))
        return false;
    memcpy(grid->cells.items + grid->cells.count, row.start, row.size);
    grid->cells.count += row.size;
    return true;
}

/* To YAML, a row that starts with a wall and is indented too little is a comment. */
static bool check_no_row_is_lost(const Grid *grid, Chars next_line, Source source) {
    Chars row = chars_trim_start(next_line);
    if (row.size != (size_t)grid->columns || chars_span(row, MAP_CELLS) != row.size)
        return true;
    source.line++;
    source.column = (int)(next_line.size - row.size) + 1;
    return REFUSE(grid->pool->error, source,
                  "this row is indented less than the map, which makes it a comment; line it up");
}

static bool add_lines(Grid *grid, const Node *value) {
    RowSource where = {value->source, .is_exact = value->block.size != 0};
    if (where.is_exact)
        where.source.line = value->bar_line;
    Chars written = value->block;
    for (Chars rest = value->text; rest.size != 0;) {
        Chars row = chars_take_line(&rest);
        if (where.is_exact) {
            Chars line = chars_take_line(&written);
            where.source.line++;
            where.source.column = line.size > row.size ? (int)(line.size - row.size) + 1 : 1;
        }
        bool is_blank_top = row.size == 0 && grid->columns == 0;
        if (!is_blank_top && !add_row(grid, row, where))
            return false;
    }
    return !where.is_exact || check_no_row_is_lost(grid, chars_take_line(&written), where.source);
}

static bool add_rows(Grid *grid, const Field *field) {
    const Node *value = field->value;
    /* Bare lines under the key have lost, as comments, every row that starts with a wall. */
    if (value->kind == NODE_EMPTY || (value->is_bare && value->source.line > field->source.line))
        return REFUSE(grid->pool->error, field->source,
                      "write a map's rows under `map: |`, or in quotes; a bare # starts a comment");
    if (value->kind == NODE_SCALAR)
        return add_lines(grid, value);
    if (value->kind != NODE_LIST || value->items.count == 0)
        return field_refuse(grid->pool->error, field, "rows of # and .");
    for (size_t i = 0; i < value->items.count; i++) {
        Field row = field_item(field, i, "a row");
        if (row.value->kind != NODE_SCALAR)
            return field_refuse(grid->pool->error, &row, "# and . in quotes");
        if (!add_row(grid, row.value->text, (RowSource){.source = row.source}))
            return false;
    }
    return true;
}

bool map_read(Pool *pool, const Field *field, Map *map) {
    Grid grid = {.pool = pool};
    if (!add_rows(&grid, field))
        return false;
    *map = (Map){.rows = grid.columns == 0 ? 0 : (int)(grid.cells.count / grid.columns),
                 .columns = grid.columns,
                 .cells = grid.cells.items,
                 .source = field->value->source};
    return true;
}

bool map_excludes(Error *error, const Field *field) {
    return !field->value ||
           REFUSE(error, field->source, "`%s` is for pictures, and has no use with maps; remove it",
                  field->key);
}
