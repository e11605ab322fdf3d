/* What `ringproof playthrough` finds, and the ways to print it. */
#pragma once

#include "items/obstacles.h"
#include "items/progression.h"
#include "items/spheres.h"

typedef struct {
    const Logic *logic;
    Playthrough playthrough;
    bool culled;
    Obstacles obstacles;     /* unless it is winnable */
    Progression progression; /* of a maze; else it has no stages */
} Story;

/* Culled if it is winnable, unless `all`; and replayed. */
bool story_find(Pool *pool, const Logic *logic, bool all, Story *story);

void story_write_text(Text *out, const Story *story);
void story_write_json(Text *out, const Story *story);
