#include "author/generate/write.h"

#include "puzzles/file/write.h"

#include <inttypes.h>

#define RINGS_LINE "rings: # from the centre outwards; the last is a fixed rim with the entrance\n"

/* A comment has no escapes for what YAML forbids, or takes as a line break. */
static void add_plan(Text *out, const char *path) {
    static const Replacement UNFIT[] = {
        {"\u2028", "?"}, {"\u2029", "?"}, {"\xef\xbf\xbe", "?"}, {"\xef\xbf\xbf", "?"}, {0}};
    Text word = {0};
    text_add_shell_word(&word, path);
    text_add(out, " --plan ");
    text_add_replacing(out, text_string(&word), UNFIT);
    text_free_part(out, &word);
}

static void write_command(Text *out, const Order *order) {
    const ringproof_generate_options *options = &order->options;
    text_add(out, "ringproof generate");
    if (order->pack > 0)
        text_format(out, " --pack %d", order->pack);
    text_add(out, " --positions ");
    for (size_t ring = 0; ring < options->ring_count; ring++)
        text_format(out, "%s%d", ring == 0 ? "" : ",", options->positions[ring]);
    text_format(out, " --difficulty %d --seed %" PRIu64, options->difficulty, options->seed);
    if (options->keys > 0)
        text_format(out, " --keys %d", options->keys);
    if (options->plan)
        add_plan(out, options->plan);
    text_add(out, order->game.rides ? " --walker rides" : "");
    if (order->game.par > 0)
        text_format(out, " --par %d", order->game.par);
}

/* The opening comment has the command that makes the maze again. `hub` is 0 for maps. */
static void write_heading(Text *out, const Order *order, const Made *made, int hub) {
    const Design *design = &made->design;
    const Controls *controls = &design->puzzle.controls;
    if (controls->rides)
        text_format(out, "# The shortest win takes %d move%s, and there is no trap.", controls->par,
                    plural(controls->par));
    else
        text_add(out, "# Exactly one state is solved.");
    text_add(out, " Made by:\n#   ");
    write_command(out, order);
    if (hub > 0)
        text_format(out, " --hub %d", hub);
    for (size_t gate = 0; gate < design->puzzle.gates.count; gate++)
        if (design->avoidable_gates >> gate & 1)
            text_format(out, "\n# A rider can get round gate %c.",
                        design->puzzle.gates.items[gate].letter);
    text_add(out, "\nringproof: 2\nname: ");
    if (order->pack > 0)
        text_format(out, "Level %d of %d", made->number, order->pack);
    else if (controls->rides)
        text_format(out, "Par %d", controls->par);
    else
        text_format(out, "Difficulty %d", order->options.difficulty);
    text_format(out, ", seed %" PRIu64 "\n\n", order->options.seed);
}

static void write_legend(Text *out, const Puzzle *puzzle, const Schedule *schedule) {
    text_add(out, "\nlegend: # the gates are in the order that they are met\n");
    for (uint32_t name = 0; name < intern_count(&puzzle->names); name++) {
        size_t key = 0;
        while (key < puzzle->keys.count && puzzle->keys.items[key].name != name)
            key++;
        if (key < puzzle->keys.count)
            write_key(out, &puzzle->names, &puzzle->keys.items[key]);
    }
    for (size_t i = 0; i < puzzle->gates.count; i++)
        write_gate(out, &puzzle->names, &puzzle->gates.items[i], schedule->stages[i].lock->name);
}

const char *text_of_maps(Pool *pool, const Order *order, const Made *made) {
    const Design *design = &made->design;
    Text out = {0};
    write_heading(&out, order, made, 0);
    text_add(&out, RINGS_LINE);
    for (int ring = 0; ring < design->puzzle.ring_count; ring++) {
        write_ring(&out, &design->puzzle.rings[ring], QUOTE_IF_NEEDED);
        text_add(&out, "\n");
    }
    if (order->has_keys)
        write_legend(&out, &design->puzzle, &made->schedule);
    write_play(&out, design->solution, design->initial, &design->puzzle);
    return text_keep(&out, pool);
}

/* A generated gate has one cell. */
static void write_keys_as_points(Text *out, const SpriteSizes *sizes) {
    const Puzzle *puzzle = sizes->puzzle;
    for (size_t i = 0; i < puzzle->keys.count; i++) {
        Key key = puzzle->keys.items[i];
        key.at = sprite_place(sizes, key.ring, key.at);
        key.letter = '\0';
        text_add(out, i == 0 ? "\nitems:\n" : "");
        write_key(out, &puzzle->names, &key);
    }
    for (size_t i = 0; i < puzzle->gates.count; i++) {
        Gate gate = puzzle->gates.items[i];
        gate.at = sprite_place(sizes, gate.ring, gate.at);
        gate.radius = SPRITE_GATE_RADIUS;
        gate.letter = '\0';
        text_add(out, i == 0 ? "gates:\n" : "");
        write_gate(out, &puzzle->names, &gate, NULL);
    }
}

const char *text_of_sprites(Pool *pool, const Order *order, const Made *made,
                            const SpriteSizes *sizes, const char *const *names) {
    const Design *design = &made->design;
    Text out = {0};
    write_heading(&out, order, made, order->game.hub);
    text_add(&out, "center: ");
    write_point(&out, sizes->center);
    text_add(&out, "\nwall: {color: \"#000000\", tolerance: 127}\n" RINGS_LINE);
    for (int i = 0; i < design->puzzle.ring_count; i++) {
        Ring ring = {.positions = design->puzzle.rings[i].positions,
                     .sprite.path = names[i],
                     .has_radii = true,
                     .inner = sizes->radii[i],
                     .outer = sizes->radii[i + 1]};
        write_ring(&out, &ring, QUOTE_IF_NEEDED);
        text_add(&out, "\n");
    }
    write_keys_as_points(&out, sizes);
    write_play(&out, design->solution, design->initial, &design->puzzle);
    return text_keep(&out, pool);
}
