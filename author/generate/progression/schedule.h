/* What a player is to find and open, in order. Where it will lie is settled later. The same plan
 * and seed give the same schedule. */
#pragma once

#include "puzzles/logic/plan.h"
#include "support/random.h"

/* A gate, and what lies between it and the one before. */
typedef struct {
    const PlanLock *lock;
    const Clause *needs;             /* the alternative that this maze supplies */
    uint32_t copies[MAX_PLAN_ITEMS]; /* by item */
} Stage;

typedef struct {
    const Plan *plan;
    Stage stages[MAX_PLAN_GATES]; /* as many as the plan has gates */
} Schedule;

/* Draws locks by weight, easiest first, and deals out what opens them and meets their challenge. */
bool schedule_draw(Error *error, const Plan *plan, uint64_t seed, Schedule *schedule);
