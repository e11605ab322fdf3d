#include "puzzles/logic/witsaff.h"

#include "support/numbers.h"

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
    Source start; /* of the line that says where the player starts */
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
    Definition definition = {.technique = covering_technique(parser),
                             .source = parser->line.source};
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

/* Takes a place's name, and the arrow after it if there is one. */
static bool read_end(Parser *parser, Piece *ends, uint32_t *name, const char **arrow) {
    static const char *const ARROWS[] = {"<->", "->", "<-"};
    size_t size = 0;
    for (*arrow = NULL; !*arrow && size < ends->text.size; size += !*arrow)
        for (size_t i = 0; !*arrow && i < LENGTH(ARROWS); i++)
            if (chars_starts_with(chars_after(ends->text, size), ARROWS[i]))
                *arrow = ARROWS[i];
    Piece written = take(ends, size);
    if (chars_trim(written.text).size == 0)
        return REFUSE(parser->pool->error, written.source, "the name of the place is missing here");
    if (*arrow == ARROWS[2])
        return REFUSE(parser->pool->error, ends->source,
                      "a passage is written with -> or <->; swap the two places");
    take(ends, *arrow ? strlen(*arrow) : 0);
    return name_parse(written.text, written.source, &parser->world->names, name);
}

/* Reads `[spends Key, 2x Coin]` if that comes next. */
static bool read_lock(Parser *parser, Passage *passage) {
    Error *error = parser->pool->error;
    Piece *line = &parser->line;
    Source opening = line->source;
    if (!skip_mark(line, "["))
        return true;
    Piece written = take_until(line, "]");
    if (!chars_is(take_until(&written, " \t").text, "spends") || !skip_blanks(&written) ||
        !skip_mark(line, "]") || line->text.size > 0)
        return REFUSE(error, opening, "a lock ends its line, and is written [spends Small Key]");
    Requirement spends = {0};
    if (!requirement_parse(written.text, written.source, &parser->world->names, &spends))
        return false;
    if (spends.count > 1)
        return REFUSE(error, spends.items[1].items[0].source,
                      "a lock cannot offer a choice of what it spends with `;`; keep one of them, "
                      "or write a passage for each");
    Lock lock = spends.items[0];
    if (lock.count > MAX_SPENT_KINDS)
        return REFUSE(error, opening, "a lock may spend %d kinds of item at most", MAX_SPENT_KINDS);
    for (size_t i = 0; i < lock.count; i++)
        for (size_t j = 0; j < i; j++)
            if (lock.items[i].name == lock.items[j].name)
                return REFUSE(error, lock.items[i].source,
                              "this is listed twice; to spend several, write `2x` before it");
    passage->lock = (uint32_t)parser->world->locks.count + 1;
    return PUSH(parser->pool, parser->world->locks, lock);
}

static bool set_start(Parser *parser, const Passage *line) {
    World *world = parser->world;
    if (parser->line.text.size > 0)
        return REFUSE(parser->pool->error, parser->line.source,
                      "an arrow is missing before this; a passage is `@ Hall -> Pit` or `@ Hall "
                      "<-> Yard`, and `@ Hall` alone is where the player starts");
    if (world->has_places)
        return REFUSE(parser->pool->error, line->source,
                      "line %d already says where the player starts; remove one of the two",
                      parser->start.line);
    if (line->technique)
        return REFUSE(parser->pool->error, line->source,
                      "the start cannot belong to a technique; do not indent it");
    world->has_places = true;
    world->start = line->from;
    parser->start = line->source;
    return true;
}

static bool read_passage(Parser *parser) {
    Passage passage = {.technique = covering_technique(parser), .source = parser->line.source};
    Piece ends = take_until(&parser->line, ":[");
    const char *arrow, *another;
    if (!read_end(parser, &ends, &passage.from, &arrow))
        return false;
    if (!arrow)
        return set_start(parser, &passage);
    if (!read_end(parser, &ends, &passage.to, &another))
        return false;
    if (another || passage.from == passage.to)
        return REFUSE(parser->pool->error, passage.source,
                      "a passage joins two different places, with one arrow");
    passage.one_way = *arrow == '-';
    if (!read_needs(parser, "[", &passage.needs) || !read_lock(parser, &passage))
        return false;
    Passage back = passage;
    back.from = passage.to;
    back.to = passage.from;
    return PUSH(parser->pool, parser->world->passages, passage) &&
           (passage.one_way || PUSH(parser->pool, parser->world->passages, back));
}

/* A slip of the pen must not leave a place free to reach from anywhere. */
static bool check_places(const Parser *parser) {
    enum { PLACE = 1, LEFT = 2, GOAL = 4 };
    const World *world = parser->world;
    Error *error = parser->pool->error;
    if (!world->has_places)
        return world->passages.count == 0 ||
               REFUSE(error, world->passages.items[0].source,
                      "say where the player starts, with a line such as `@ %s`",
                      chars_excerpt(names_at(&world->names, world->passages.items[0].from)).text);
    uint8_t *roles = NEW(parser->pool, uint8_t, world_name_count(world));
    if (!roles)
        return false;
    for (size_t i = 0; i < world->passages.count; i++) {
        roles[world->passages.items[i].from] |= PLACE | LEFT;
        roles[world->passages.items[i].to] |= PLACE;
    }
    if (!(roles[world->start] & LEFT))
        return REFUSE(error, parser->start,
                      "no passage leads from this start; add one, or check its spelling");
    for (size_t i = 0; i < world->definitions.count; i++) {
        const Definition *definition = &world->definitions.items[i];
        if (roles[definition->name] & PLACE)
            return REFUSE(error, definition->source,
                          "`%s` is on a passage, so only passages lead to it; make this line one",
                          chars_excerpt(names_at(&world->names, definition->name)).text);
        roles[definition->name] = GOAL;
    }
    for (size_t i = 0; i < world->slots.count; i++) {
        const Slot *slot = &world->slots.items[i];
        if (!roles[slot->place])
            return REFUSE(error, slot->source,
                          "`%s` is on no passage and no ~ line; add one, or check its spelling",
                          chars_excerpt(names_at(&world->names, slot->place)).text);
    }
    return true;
}

static bool read_statement(Parser *parser) {
    while (parser->depth > 0 && parser->indent <= parser->covers[parser->depth].indent)
        parser->depth--;
    if (skip_mark(&parser->line, "~"))
        return read_definition(parser);
    if (skip_mark(&parser->line, "@"))
        return read_passage(parser);
    return skip_mark(&parser->line, "$") ? read_technique(parser) : read_location(parser);
}

bool witsaff_parse(Pool *pool, const char *file, Chars text, World *world) {
    *world = (World){.file = file, .names.pool = pool, .text = text};
    Parser parser = {.pool = pool, .world = world, .unread = chars_without_mark(text)};
    while (next_line(&parser)) {
        if (parser.line.text.size == 0)
            return check_places(&parser) && world_group(world, NULL);
        if (!read_statement(&parser))
            break;
    }
    return false;
}
