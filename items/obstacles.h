/* Why a goal is out of reach: what it waits for, what that waits for, and so on. */
#pragma once

#include "items/logic.h"

#define THE_GOAL UINT32_MAX

enum { MAX_OBSTACLES = 20 };

typedef enum {
    LACKS_ITEM,     /* it lies out of reach */
    LACKS_COPIES,   /* there are too few anywhere, or none */
    LACKS_TECHNIQUE /* it is off */
} LackKind;

typedef struct {
    LackKind kind;
    uint32_t name, count;
} Lack;

/* What is missing where the ways to a slot stop. With nothing missing, no way leads there. */
typedef struct {
    uint32_t slot; /* or THE_GOAL, which comes first */
    LIST(Lack) lacks;
} Obstacle;

typedef struct {
    LIST(Obstacle) listed;
    size_t left_out; /* slots that the listed ones wait for, beyond MAX_OBSTACLES */
} Obstacles;

/* The layout is as written, and its search has gone as far as it can. */
bool obstacles_find(Pool *pool, const Layout *layout, Obstacles *obstacles);
