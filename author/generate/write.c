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

/* The opening comment has the command that makes the maze again. */
static void write_heading(Text *out, const ringproof_generate_options *options,
                          const Design *design) {
    const Controls *controls = &design->puzzle.controls;
    if (controls->rides)
        text_format(out, "# The shortest win takes %d move%s, and there is no trap.", controls->par,
                    plural(controls->par));
    else
        text_add(out, "# Exactly one state is solved.");
    text_add(out, " Made by:\n#   ringproof generate --positions ");
    for (size_t ring = 0; ring < options->ring_count; ring++)
        text_format(out, "%s%d", ring == 0 ? "" : ",", options->positions[ring]);
    text_format(out, " --difficulty %d --seed %" PRIu64, options->difficulty, options->seed);
    if (options->keys > 0)
        text_format(out, " --keys %d", options->keys);
    if (options->plan)
        add_plan(out, options->plan);
    text_add(out, controls->rides ? " --walker rides" : "");
    if (design->asked_par > 0)
        text_format(out, " --par %d", design->asked_par);
    for (size_t gate = 0; gate < design->puzzle.gates.count; gate++)
        if (design->avoidable_gates >> gate & 1)
            text_format(out, "\n# A rider can get round gate %c.",
                        design->puzzle.gates.items[gate].letter);
    text_format(out, "\nringproof: 2\nname: %s %d, seed %" PRIu64 "\n\n",
                controls->rides ? "Par" : "Difficulty",
                controls->rides ? controls->par : options->difficulty, options->seed);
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

const char *text_of_maps(Pool *pool, const ringproof_generate_options *options,
                         const Design *design, const Schedule *schedule) {
    Text out = {0};
    write_heading(&out, options, design);
    text_add(&out, RINGS_LINE);
    for (int ring = 0; ring < design->puzzle.ring_count; ring++) {
        write_ring(&out, &design->puzzle.rings[ring], QUOTE_IF_NEEDED);
        text_add(&out, "\n");
    }
    if (schedule)
        write_legend(&out, &design->puzzle, schedule);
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

const char *text_of_sprites(Pool *pool, const ringproof_generate_options *options,
                            const Design *design, const SpriteSizes *sizes,
                            const char *const *names) {
    Text out = {0};
    write_heading(&out, options, design);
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
