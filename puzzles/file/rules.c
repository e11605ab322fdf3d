/* `wall` and `floor`: the rule that sorts pixels. */
#include "puzzles/file/parts.h"

#include <stdlib.h>

/* Each colour is another test on every pixel. */
enum { MAX_COLORS = 256 };

enum { COLOR, TOLERANCE, KEY_COUNT };
static const char *const KEYS[KEY_COUNT + 1] = {[COLOR] = "color", [TOLERANCE] = "tolerance"};

#define COLOR_SHAPE "{color: \"#rrggbb\", tolerance: N}"

static bool read_rgb(Error *error, const Field *field, uint8_t rgb[3]) {
    Chars text = field->value->text;
    if (field->value->kind == NODE_EMPTY)
        return REFUSE(error, field->source,
                      "color has no value; a bare # starts a comment, so write \"#rrggbb\" in "
                      "quotes");
    bool is_short = text.size == 4;
    if ((!is_short && text.size != 7) || text.start[0] != '#' ||
        chars_span(chars_after(text, 1), "0123456789abcdefABCDEF") != text.size - 1)
        return field_refuse(error, field, "\"#rrggbb\" or \"#rgb\"");

    unsigned long digits = strtoul(text.start + 1, NULL, 16);
    for (int channel = 2; channel >= 0; channel--) {
        rgb[channel] = (uint8_t)(is_short ? (digits & 0xf) * 0x11 : digits & 0xff);
        digits >>= is_short ? 4 : 8;
    }
    return true;
}

static bool add_color(Pool *pool, const Field *field, Rule *rule) {
    Error *error = pool->error;
    if (field->value->kind != NODE_MAPPING)
        return field_refuse(error, field, COLOR_SHAPE);
    Field fields[KEY_COUNT];
    if (!fields_read(error, field->value, "a colour", KEYS, fields))
        return false;
    if (!fields[COLOR].value)
        return REFUSE(error, field->value->source, "`color` is missing; write " COLOR_SHAPE);

    Color color = {0};
    int tolerance = 0;
    if (!read_rgb(error, &fields[COLOR], color.rgb) ||
        !field_integer(error, &fields[TOLERANCE], 0, UINT8_MAX, &tolerance))
        return false;
    if (!fields[TOLERANCE].value)
        return REFUSE(error, field->value->source,
                      "`tolerance` is missing; say how far each channel may be from the colour, "
                      "from 0 to 255");
    color.tolerance = (uint8_t)tolerance;
    return PUSH(pool, rule->colors, color);
}

static bool read_colors(Pool *pool, const Field *field, Rule *rule) {
    const Node *value = field->value;
    if (field_is(field, "opaque"))
        return true;
    if (value->kind == NODE_MAPPING)
        return add_color(pool, field, rule);
    if (value->kind != NODE_LIST)
        return field_refuse(pool->error, field, "`opaque`, " COLOR_SHAPE " or a list of colours");
    if (value->items.count == 0 || value->items.count > MAX_COLORS)
        return REFUSE(pool->error, value->source, "%s must list 1 to %d colours, not %zu",
                      field->key, MAX_COLORS, value->items.count);
    for (size_t i = 0; i < value->items.count; i++) {
        Field item = field_item(field, i, "a colour");
        if (!add_color(pool, &item, rule))
            return false;
    }
    return true;
}

bool rule_read(Pool *pool, const Field *wall, const Field *floor, const Rule **rule) {
    if (wall->value && floor->value)
        return REFUSE(pool->error, (wall->value > floor->value ? wall : floor)->source,
                      "`wall` and `floor` are both given; keep one, and all other pixels are the "
                      "other kind");
    const Field *field = wall->value ? wall : floor;
    if (!field->value)
        return true;
    Rule *own = NEW(pool, Rule, 1);
    if (!own)
        return false;
    *own = (Rule){.matches_floor = field == floor, .source = field->source};
    *rule = own;
    return read_colors(pool, field, own);
}

bool rule_default(Pool *pool, Source source, const Rule **rule) {
    Rule *dark_walls = NEW(pool, Rule, 1);
    if (!dark_walls)
        return false;
    *dark_walls = (Rule){.is_default = true, .source = source};
    *rule = dark_walls;
    return PUSH(pool, dark_walls->colors, (Color){.rgb = {0, 0, 0}, .tolerance = 127});
}
