#include "author/generate/art_text.h"

#include "puzzles/file/write.h"

void art_write_rings(Text *out, const SpriteSizes *sizes, const char *const *names) {
    text_format(out, "center: [%g, %g]\n", sizes->center.x, sizes->center.y);
    text_add(out, "wall: {color: \"#000000\", tolerance: 127}\n");
    text_add(out, "rings: # from the centre outwards; the last is a fixed rim with the entrance\n");
    for (int ring = 0; ring < sizes->puzzle->ring_count; ring++)
        text_format(out, "  - {positions: %d, image: %s, radii: [%d, %d]}\n",
                    sizes->puzzle->rings[ring].positions, names[ring], sizes->radii[ring],
                    sizes->radii[ring + 1]);
}

static void add_place(Text *out, const SpriteSizes *sizes, int ring, Point cell) {
    Point at = sprite_place(sizes, ring, cell);
    text_format(out, "at: [%.2f, %.2f]", at.x, at.y);
}

static void add_name(Text *out, const Puzzle *puzzle, uint32_t number) {
    Chars name = names_at(&puzzle->names, number);
    text_append(out, name.start, name.size);
}

/* Quotes what was put aside in `part`, and releases it. */
static void add_quoted(Text *out, Text *part) {
    quote_add(out, chars_of(text_string(part)));
    text_free_part(out, part);
}

static void write_item(Text *out, const SpriteSizes *sizes, const Key *key) {
    Text name = {0};
    add_name(&name, sizes->puzzle, key->name);
    text_add(out, "  - {name: ");
    add_quoted(out, &name);
    text_add(out, ", ");
    add_place(out, sizes, key->ring, key->at);
    if (key->power > 0)
        text_format(out, ", power: %d", key->power);
    text_add(out, "}\n");
}

static void write_disc(Text *out, const SpriteSizes *sizes, const Gate *gate, Point cell) {
    Text needs = {0};
    requirement_write(&needs, &sizes->puzzle->names, &gate->needs);
    text_add(out, "  - {");
    add_place(out, sizes, gate->ring, cell);
    text_format(out, ", radius: %d, needs: ", SPRITE_GATE_RADIUS);
    add_quoted(out, &needs);
    if (gate->challenge > 0)
        text_format(out, ", challenge: %d", gate->challenge);
    text_add(out, "}\n");
}

/* A map's gate is every cell with its letter, and each needs a disc. */
static void write_gate(Text *out, const SpriteSizes *sizes, const Gate *gate) {
    const Map *map = &sizes->puzzle->rings[gate->ring].map;
    for (int row = 0; row < map->rows; row++)
        for (int column = 0; column < map->columns; column++)
            if (map_cell(map, row, column) == gate->letter)
                write_disc(out, sizes, gate, (Point){column, row});
}

void art_write_keys(Text *out, const SpriteSizes *sizes) {
    const Puzzle *puzzle = sizes->puzzle;
    if (puzzle->keys.count > 0)
        text_add(out, "\nitems:\n");
    for (size_t i = 0; i < puzzle->keys.count; i++)
        write_item(out, sizes, &puzzle->keys.items[i]);
    if (puzzle->gates.count > 0)
        text_add(out, "gates:\n");
    for (size_t i = 0; i < puzzle->gates.count; i++)
        write_gate(out, sizes, &puzzle->gates.items[i]);
}
