/* Where keys and gates are shown, in what colour and with what words. Pictures and the HTML page
 * share them, and so agree. */
#pragma once

#include "render/scene.h"

typedef struct {
    bool is_gate;
    uint32_t number; /* in the puzzle's list of keys, or of gates */
    int ring;        /* that it turns with, or BOARD */
    Point at;        /* from the maze's centre, as the ring is drawn */
    Pixel color;     /* a gate has that of the first key that it names */
    const char *text;
    bool is_letter;
} Badge;

typedef LIST(Badge) Badges;

/* Gates and then keys; a gate in a map has a badge on each patch of its letter. `bands`, by ring,
 * is only read if the scene has no layers. */
bool badges_list(Pool *pool, const Scene *scene, const Annulus *bands, Badges *badges);
