/* A hash of all that a verdict rests on. Names and paths are left out. */
#include "puzzles/open.h"
#include "support/random.h"

#include <string.h>

static void mix(uint64_t *hash, uint64_t word) {
    *hash = hash_mix(*hash, word);
}

static void mix_real(uint64_t *hash, double real) {
    uint64_t word;
    memcpy(&word, &real, sizeof word);
    mix(hash, word);
}

static void mix_text(uint64_t *hash, const char *text, size_t size) {
    mix(hash, size);
    for (size_t i = 0; i < size; i++)
        mix(hash, (unsigned char)text[i]);
}

static void mix_ring(uint64_t *hash, const Ring *ring) {
    mix(hash, ring->positions);
    mix(hash, ring->has_stops);
    mix(hash, ring->travel.first);
    mix(hash, ring->travel.length);
    mix(hash, ring->direction);
    mix_real(hash, ring->angle);
    mix(hash, ring->map.rows);
    mix_text(hash, ring->map.cells, (size_t)ring->map.rows * ring->map.columns);
}

static void mix_patterns(uint64_t *hash, const Patterns *patterns, int ring_count) {
    mix(hash, patterns->count);
    for (size_t i = 0; i < patterns->count; i++)
        for (int ring = 0; ring < ring_count; ring++) {
            mix(hash, patterns->items[i].spans[ring].first);
            mix(hash, patterns->items[i].spans[ring].length);
        }
}

static void mix_controls(uint64_t *hash, const Controls *controls, int ring_count) {
    mix(hash, controls->has_initial);
    mix(hash, controls->rides);
    mix(hash, controls->is_one_way);
    mix(hash, controls->allows_traps);
    mix(hash, controls->has_par ? controls->par : -1);
    for (int ring = 0; ring < ring_count; ring++)
        mix(hash, controls->initial[ring]);
    mix(hash, controls->move_count);
    for (int i = 0; i < controls->move_count * ring_count; i++)
        mix(hash, controls->steps[i]);
}

static void mix_layer(uint64_t *hash, const Layer *layer) {
    const Mask *walls = &layer->walls;
    mix(hash, layer->ring);
    mix_real(hash, layer->center.x);
    mix_real(hash, layer->center.y);
    mix_real(hash, layer->band.inner);
    mix_real(hash, layer->band.outer);
    mix(hash, walls->width);
    /* Most words of a ring are clear, and the terms of a sum need not wait for each other. */
    uint64_t sum = 0;
    for (size_t i = 0; i < (size_t)walls->height * walls->stride; i++)
        if (walls->words[i] != 0)
            sum += hash_mix(hash_mix(0, i), walls->words[i]);
    mix(hash, sum);
}

static void mix_underlay(uint64_t *hash, const Underlay *underlay) {
    for (size_t i = 0; i < underlay->covers.count; i++)
        mix(hash, underlay->covers.items[i]);
    for (size_t i = 0; i < underlay->variants.count; i++)
        mix_layer(hash, &underlay->variants.items[i]);
    for (size_t i = 0; i < underlay->variant_at.count; i++)
        mix(hash, underlay->variant_at.items[i]);
}

static void mix_spot(uint64_t *hash, const Spot *spot) {
    mix(hash, spot->layer);
    mix(hash, spot->cells.count);
    for (size_t i = 0; i < spot->cells.count; i++) {
        mix(hash, spot->cells.items[i].x);
        mix(hash, spot->cells.items[i].y);
    }
}

/* Maps have no layers, and their legend gives the letters their meaning. */
static void mix_keys(uint64_t *hash, const Puzzle *file, const Layers *layers) {
    for (size_t i = 0; i < layers->keys.count; i++)
        mix_spot(hash, &layers->keys.items[i]);
    for (size_t i = 0; i < layers->gates.count; i++)
        mix_layer(hash, &layers->gates.items[i].layer);
    for (size_t i = 0; i < file->keys.count; i++) {
        mix(hash, file->keys.items[i].name);
        mix(hash, file->keys.items[i].power);
    }
    for (size_t i = 0; i < file->gates.count; i++) {
        const Requirement *needs = &file->gates.items[i].needs;
        mix(hash, file->gates.items[i].challenge);
        mix(hash, file->gates.items[i].spends);
        for (const Clause *clause = needs->items; clause < needs->items + needs->count; clause++)
            for (size_t j = 0; j < clause->count; j++) {
                mix(hash, j);
                mix(hash, clause->items[j].name);
                mix(hash, clause->items[j].count);
            }
    }
}

uint64_t ringproof_fingerprint(const ringproof_puzzle *puzzle) {
    const Puzzle *file = &puzzle->puzzle;
    uint64_t hash = file->ring_count;
    mix_text(&hash, RINGPROOF_VERSION, strlen(RINGPROOF_VERSION));
    for (int ring = 0; ring < file->ring_count; ring++)
        mix_ring(&hash, &file->rings[ring]);
    mix_patterns(&hash, &file->solutions, file->ring_count);
    mix_patterns(&hash, &file->allowed, file->ring_count);
    mix(&hash, file->accepts_any);
    mix(&hash, file->whole_symmetry);
    mix(&hash, file->intends_routes);
    mix_controls(&hash, &file->controls, file->ring_count);
    for (size_t i = 0; i < puzzle->layers.list.count; i++)
        mix_layer(&hash, &puzzle->layers.list.items[i]);
    for (size_t i = 0; i < puzzle->layers.underlays.count; i++)
        mix_underlay(&hash, &puzzle->layers.underlays.items[i]);
    mix_spot(&hash, &puzzle->layers.start);
    mix_spot(&hash, &puzzle->layers.goal);
    mix_keys(&hash, file, &puzzle->layers);
    return hash;
}
