#include "puzzles/file/write.h"
#include "puzzles/states/state_list.h"

#include <stdio.h>

/* YAML forbids these, or reads them as a line break or a byte order mark. */
static bool needs_escape(unsigned code) {
    return code < 0x20 || (code >= 0x7f && code <= 0x9f) || code == 0x2028 || code == 0x2029 ||
           code == 0xfeff || code == 0xfffe || code == 0xffff;
}

void write_scalar(Text *out, Chars chars, Quoting quoting) {
    if (quoting == QUOTE_IF_NEEDED && chars_span(chars, LETTERS_AND_DIGITS "_-./+") == chars.size) {
        text_add_chars(out, chars);
        return;
    }
    text_add(out, "\"");
    for (size_t size; chars.size > 0; chars = chars_after(chars, size)) {
        uint32_t code;
        size = chars_first(chars, &code);
        text_add(out, code == '"' || code == '\\' ? "\\" : "");
        if (needs_escape(code))
            text_format(out, "\\u%04x", code);
        else
            text_add_chars(out,
                           code == NO_CHARACTER ? chars_of("\ufffd") : (Chars){chars.start, size});
    }
    text_add(out, "\"");
}

void write_path(Text *out, const char *lead, const char *key, const char *path, Quoting quoting) {
    if (!path)
        return;
    text_format(out, "%s%s: ", lead, key);
    write_scalar(out, chars_of(path), quoting);
}

void write_point(Text *out, Point point) {
    text_format(out, "[%g, %g]", point.x, point.y);
}

void write_place(Text *out, Place place) {
    if (place.kind == PLACE_POINT)
        write_point(out, place.point);
    else
        text_add(out, place.kind == PLACE_OUTSIDE ? "outside" : "center");
}

void write_ring(Text *out, const Ring *ring, Quoting quoting) {
    const Map *map = &ring->map;
    text_format(out, map->cells ? "  - positions: %d\n    map: |" : "  - {positions: %d",
                ring->positions);
    for (size_t row = 0; map->cells && row < (size_t)map->rows; row++)
        text_format(out, "\n      %.*s", map->columns, map->cells + row * map->columns);
    write_path(out, ", ", "image", ring->sprite.path, quoting);
    write_path(out, ", ", "mask", ring->mask.path, quoting);
    if (ring->rule)
        text_format(out, ", %s", rule_words(ring->rule).text);
    if (ring->has_pivot)
        text_format(out, ", pivot: [%g, %g]", ring->pivot.x, ring->pivot.y);
    if (ring->has_radii)
        text_format(out, ", radii: [%g, %g]", ring->inner, ring->outer);
    text_add(out, map->cells ? "" : "}");
}

void write_key(Text *out, const Names *names, const Key *key) {
    text_format(out, "  %c%s {name: ", key->letter ? key->letter : '-', key->letter ? ":" : "");
    write_scalar(out, names_at(names, key->name), QUOTE_ALWAYS);
    if (!key->letter)
        text_format(out, ", at: [%.2f, %.2f]", key->at.x, key->at.y);
    if (key->letter || key->power > 0)
        text_format(out, ", power: %d", key->power);
    text_add(out, "}\n");
}

void write_gate(Text *out, const Names *names, const Gate *gate, const char *remark) {
    if (gate->letter)
        text_format(out, "  %c: {needs: ", gate->letter);
    else
        text_format(out, "  - {at: [%.2f, %.2f], radius: %g, needs: ", gate->at.x, gate->at.y,
                    gate->radius);
    Text needs = {0};
    requirement_write(&needs, names, &gate->needs);
    write_scalar(out, chars_of(text_string(&needs)), QUOTE_ALWAYS);
    text_free_part(out, &needs);
    if (gate->letter || gate->challenge > 0)
        text_format(out, ", challenge: %d", gate->challenge);
    text_add(out, remark ? "} # " : "}");
    if (remark)
        write_scalar(out, chars_of(remark), QUOTE_ALWAYS);
    text_add(out, "\n");
}

void write_play(Text *out, const Position *solution, const Position *initial,
                const Puzzle *puzzle) {
    if (puzzle->controls.rides)
        text_add(out, "\nwalker: rides");
    else
        text_format(out, "\nsolutions:\n  - %s",
                    state_words(solution, puzzle->rings, puzzle->ring_count).text);
    text_format(out, "\ninitial: %s\n",
                state_words(initial, puzzle->rings, puzzle->ring_count).text);
    if (puzzle->controls.par > 0)
        text_format(out, "par: %d\n", puzzle->controls.par);
}

RuleWords rule_words(const Rule *rule) {
    RuleWords words = {"wall: opaque"};
    for (const Color *color = rule->colors.items; color < rule->colors.items + rule->colors.count;
         color++)
        snprintf(words.text, sizeof words.text, "%s: {color: \"#%02x%02x%02x\", tolerance: %d}",
                 rule->matches_floor ? "floor" : "wall", color->rgb[0], color->rgb[1],
                 color->rgb[2], color->tolerance);
    return words;
}
