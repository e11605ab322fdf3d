/* Games that pass, but perhaps not for the reason that their designer thinks. */
#include "verifier/advice/warnings.h"

/* In pixels beyond the walker's width. A seam that is no deeper has no room to stand in. */
#define SHALLOW_SEAM 12.0

/* Floor where the walls of two layers may lie belongs to no room. */
static bool warn_of_deep_seams(const Check *check, Result *result) {
    const Puzzle *puzzle = &check->handle->puzzle;
    const Layer *layers = check->handle->layers.list.items;
    for (int seam = 0; !puzzle_is_exact(puzzle) && seam + 1 < check->maze.layer_count; seam++) {
        Annulus zone = check->maze.seams[seam].zone;
        double depths[] = {layers[seam].band.outer - zone.inner,
                           zone.outer - layers[seam + 1].band.inner};
        int side = depths[1] > depths[0], ring = layers[seam + side].ring == BOARD
                                                     ? layers[seam + !side].ring
                                                     : layers[seam + side].ring;
        if (depths[side] > puzzle->clearance + SHALLOW_SEAM &&
            !notes_add_like(
                &result->pool, &result->warnings,
                (Topic){"rings that overlap a neighbour", puzzle->rings[ring].label},
                result->rings[ring].source,
                "the walls of %s and its neighbour overlap from radius %.0f to %.0f, and "
                "the rider is taken not to stand there while rings turn; if the game lets "
                "it, a shortcut may have been missed",
                puzzle->rings[ring].label, in_units(puzzle, zone.inner),
                in_units(puzzle, zone.outer)))
            return false;
    }
    return true;
}

static bool warn_of_parted_gates(const Check *check, Result *result) {
    const Puzzle *puzzle = &check->handle->puzzle;
    const Locks *locks = &check->maze.locks;
    for (size_t i = 0; i < puzzle->gates.count; i++) {
        const Gate *gate = &puzzle->gates.items[i];
        int pieces = 0;
        for (size_t room = 0; room < locks->gate_rooms.count; room++)
            pieces += locks->gate_rooms.items[room].gate == i;
        if (gate->spends && gate->letter && pieces > 1 &&
            !notes_add_like(
                &result->pool, &result->warnings,
                (Topic){"gates that stand in several places", gate->label},
                (Source){result->file, gate->source.line, gate->source.column},
                "%s stands in %d places, and one payment opens them all; if each is to cost "
                "a key, give each its own letter, with the same `needs`",
                gate->label, pieces))
            return false;
    }
    return true;
}

static bool warn_of_start(const Check *check, Result *result) {
    const Play *play = &result->play;
    const Sequence *win = play->sequences[RINGPROOF_WIN];
    if (win && win->data.moves == 0 && !play->controls.has_initial && !result->has_free_ring &&
        count_capped(result->states) > 1)
        return notes_add(&result->pool, &result->warnings, play->controls.play_source,
                         "the game is won without a move, since play starts with every ring at 0; "
                         "add `initial`, the state in which your game starts");
    return !play->controls.rides || check->listed == SET_EMPTY ||
           !set_contains(&check->space, check->allowed, play->controls.initial) ||
           notes_add(&result->pool, &result->warnings, result->solutions_source,
                     "`allowed` holds the initial state, so no win counts as a bypass; take that "
                     "state out of it");
}

bool warn_of_play(const Check *check, Result *result) {
    return !result->play.is_played ||
           (warn_of_start(check, result) && warn_of_parted_gates(check, result) &&
            (!result->play.controls.rides || warn_of_deep_seams(check, result)));
}
