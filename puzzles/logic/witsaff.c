#include "puzzles/logic/witsaff.h"

/* A stretch of one line, and where it starts. */
typedef struct {
    Chars text;
    Source source;
} Piece;

/* A `$` line whose indented lines are being read. */
typedef struct {
    size_t indent;
    uint32_t technique;
} Cover;

typedef struct {
    Pool *pool;
    World *world;
    Chars unread;
    int line_number;
    Piece line;    /* what is left of it, without its comment; empty at the end of the text */
    size_t indent; /* of that line */
    Cover covers[MAX_TECHNIQUE_DEPTH + 1]; /* the first stands for the whole file */
    int depth;
} Parser;

static Piece take(Piece *piece, size_t size) {
    Piece taken = {{piece->text.start, size}, piece->source};
    piece->text = chars_after(piece->text, size);
    piece->source.column += chars_width(taken.text);
    return taken;
}

static Piece take_until(Piece *piece, const char *marks) {
    return take(piece, chars_span_until(piece->text, marks));
}

static size_t skip_blanks(Piece *piece) {
    return take(piece, chars_span(piece->text, " \t")).text.size;
}

static bool skip_mark(Piece *piece, const char *mark) {
    if (!chars_starts_with(piece->text, mark))
        return false;
    take(piece, 1);
    skip_blanks(piece);
    return true;
}

static bool check_characters(const Parser *parser, Piece line) {
    for (size_t i = 0; i < line.text.size; i++) {
        unsigned char byte = (unsigned char)line.text.start[i];
        if (byte < ' ' && byte != '\t') {
            take(&line, i);
            return REFUSE(parser->pool->error, line.source,
                          "control character 0x%02x; save the file as UTF-8 text, with LF or CRLF "
                          "line ends",
                          byte);
        }
    }
    return true;
}

/* Goes to the next line that says anything. */
static bool next_line(Parser *parser) {
    Piece *line = &parser->line;
    line->text.size = 0;
    while (line->text.size == 0 && parser->unread.size > 0) {
        *line = (Piece){chars_take_line(&parser->unread),
                        {parser->world->file, ++parser->line_number, 1}};
        if (!check_characters(parser, *line))
            return false;
        line->text = chars_trim_end((Chars){line->text.start, chars_span_until(line->text, "#")});
        parser->indent = skip_blanks(line);
    }
    return true;
}

/* After a line that ends in : or ; */
static bool go_on(Parser *parser) {
    Source end = parser->line.source;
    if (!next_line(parser))
        return false;
    return (parser->line.text.size > 0 && chars_span(parser->line.text, "~$") == 0) ||
           REFUSE(parser->pool->error, end,
                  "a line that ends in : or ; goes on, but no requirement follows; add one or "
                  "remove the mark");
}

static bool read_name(Parser *parser, const char *until, const char *what, uint32_t *name) {
    Piece written = take_until(&parser->line, until);
    if (written.text.size == 0)
        return REFUSE(parser->pool->error, written.source, "the name of the %s is missing here",
                      what);
    return name_parse(written.text, written.source, &parser->world->names, name);
}

/* Reads `: requirement` if that comes next, as far as `until` or the end of its last line. */
static bool read_needs(Parser *parser, const char *until, Requirement *needs) {
    for (bool more = skip_mark(&parser->line, ":"); more;) {
        if (parser->line.text.size == 0 && !go_on(parser))
            return false;
        Piece part = take_until(&parser->line, until);
        if (part.text.size == 0)
            return REFUSE(parser->pool->error, part.source,
                          "a requirement is missing here; add one or remove the : or ; before it");
        more = parser->line.text.size == 0 && part.text.start[part.text.size - 1] == ';';
        part.text.size -= more;
        if (!requirement_parse(part.text, part.source, &parser->world->names, needs))
            return false;
    }
    return true;
}

static uint32_t covering_technique(const Parser *parser) {
    return parser->covers[parser->depth].technique;
}

static bool read_definition(Parser *parser) {
    Definition definition = {.technique = covering_technique(parser)};
    return read_name(parser, ":", "goal", &definition.name) &&
           read_needs(parser, "", &definition.needs) &&
           PUSH(parser->pool, parser->world->definitions, definition);
}

static bool read_technique(Parser *parser) {
    if (parser->depth == MAX_TECHNIQUE_DEPTH)
        return REFUSE(parser->pool->error, parser->line.source,
                      "techniques may be nested %d deep at most", MAX_TECHNIQUE_DEPTH);
    Technique technique = {.technique = covering_technique(parser)};
    parser->covers[++parser->depth] =
        (Cover){parser->indent, (uint32_t)parser->world->techniques.count + 1};
    return read_name(parser, ":", "technique", &technique.name) &&
           read_needs(parser, "", &technique.needs) &&
           PUSH(parser->pool, parser->world->techniques, technique);
}

static bool read_tags(Parser *parser, Tags *tags) {
    Piece *line = &parser->line;
    Source opening = line->source;
    if (!skip_mark(line, "["))
        return true;
    Piece written = take_until(line, "]");
    if (!skip_mark(line, "]"))
        return REFUSE(parser->pool->error, opening, "this [ is not closed; end the tags with ]");
    if (line->text.size > 0)
        return REFUSE(parser->pool->error, line->source,
                      "nothing may follow the tags; write them all as [a,b]");
    return tags_parse(written.text, written.source, &parser->world->names, tags);
}

/* Adds a slot like `slot` for each of the items. */
static bool add_slots(Parser *parser, Piece items, Slot slot) {
    World *world = parser->world;
    size_t begin = (size_t)(items.text.start - world->text.start);
    ItemList list = {begin, begin + chars_trim_end(items.text).size, (uint32_t)world->slots.count,
                     0};
    do {
        Piece written = take_until(&items, ",");
        Term term;
        if (!term_parse(written.text, written.source, &world->names, &term))
            return false;
        if (world->slots.count + term.count > MAX_SLOTS)
            return REFUSE(parser->pool->error, term.source, "a world may have %d slots at most",
                          MAX_SLOTS);
        slot.item = term.name;
        slot.source = term.source;
        for (uint32_t copy = 0; copy < term.count; copy++)
            if (!PUSH(parser->pool, world->slots, slot))
                return false;
        list.slot_count += term.count;
    } while (skip_mark(&items, ","));
    return PUSH(parser->pool, world->item_lists, list);
}

static bool read_location(Parser *parser) {
    Slot slot = {.technique = covering_technique(parser)};
    Piece items = take_until(&parser->line, ":@");
    if (items.text.size == 0)
        return REFUSE(parser->pool->error, items.source,
                      "the items are missing here; a location is `Item @ Place`");
    if (!read_needs(parser, "@", &slot.needs))
        return false;
    if (!skip_mark(&parser->line, "@"))
        return REFUSE(parser->pool->error, parser->line.source,
                      "`@ Place` is missing here; a line is `Item @ Place`, `~ Goal: requirement` "
                      "or `$ Technique`");
    return read_name(parser, "[", "place", &slot.place) && read_tags(parser, &slot.tags) &&
           add_slots(parser, items, slot);
}

static bool read_statement(Parser *parser) {
    while (parser->depth > 0 && parser->indent <= parser->covers[parser->depth].indent)
        parser->depth--;
    if (skip_mark(&parser->line, "~"))
        return read_definition(parser);
    return skip_mark(&parser->line, "$") ? read_technique(parser) : read_location(parser);
}

bool witsaff_parse(Pool *pool, const char *file, Chars text, World *world) {
    *world = (World){.file = file, .names.pool = pool, .text = text};
    Parser parser = {.pool = pool, .world = world, .unread = chars_without_mark(text)};
    while (next_line(&parser)) {
        if (parser.line.text.size == 0)
            return world_group(world, NULL);
        if (!read_statement(&parser))
            break;
    }
    return false;
}
