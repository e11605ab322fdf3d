/* A plan of progression: what a generated maze may hold, and what may bar its way. One that has
 * loaded is within the limits below. */
#pragma once

#include "puzzles/logic/requirement.h"

/* Each kind of item and each gate takes a letter of the map. */
enum { MAX_PLAN_ITEMS = 26, MAX_PLAN_GATES = RINGPROOF_MAX_GENERATED_KEYS, MAX_PLAN_LOCKS = 256 };

typedef struct {
    bool is_supply; /* a key is placed only if a lock that was drawn asks for it */
    int power, count;
} PlanItem;

typedef struct {
    const char *name; /* NULL if it has none */
    Requirement needs;
    int weight, challenge;
    int count; /* how often it may be drawn */
} PlanLock;

typedef struct {
    Names names; /* of the items, which are numbered alike */
    LIST(PlanItem) items;
    LIST(PlanLock) locks;
    int gates; /* how many locks to draw */
    Source source;
} Plan;

bool plan_load(Pool *pool, const char *path, Plan *plan);
/* Keys a, b, c... and a lock for each, which is harder than the one before. */
bool plan_of_keys(Pool *pool, int keys, Plan *plan);
