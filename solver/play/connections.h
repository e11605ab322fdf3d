/* Which two rooms the walker can step between, by which doors, and at which offsets.
 *
 * A junction only says which rooms are joined at all. Here no room is skipped on the way, because a
 * rider takes the keys of each room that it passes, and a route is told by its pairs of doors. */
#pragma once

#include "solver/routes/doorways.h"

enum { NO_SEAM = -1 };

typedef struct {
    int seam;          /* NO_SEAM beside a gate, where it is always open */
    uint32_t rooms[2]; /* the lower number first, and so the inner room */
    uint32_t doors[2]; /* of each room, or NO_DOORWAY */
} Connection;

typedef struct {
    uint32_t first, count; /* its connections */
    uint32_t *begins;      /* by offset, and one more: where its open ones begin in `open` */
    LIST(uint32_t) open;
} SeamConnections;

typedef struct {
    const Maze *maze;
    const Doorways *doorways; /* NULL if doors cannot be placed */
    LIST(Connection) list;    /* those of no seam first, and then seam by seam */
    SeamConnections *seams;
} Connections;

/* `doorways` may be NULL. */
bool connections_find(Pool *pool, const Maze *maze, const Doorways *doorways,
                      Connections *connections);

typedef struct {
    const uint32_t *items;
    size_t count;
} OpenConnections;

static inline OpenConnections connections_at(const Connections *connections, int seam, int offset) {
    const SeamConnections *of = &connections->seams[seam];
    return (OpenConnections){of->open.items + of->begins[offset],
                             of->begins[offset + 1] - of->begins[offset]};
}

/* Fills in `open`, by connection. A rider can turn a free ring at no cost, so for it all that lie
 * beside one are open. */
void connections_open_in(const Connections *connections, const Position *state, bool rides,
                         bool *open);
