/* What `fix` tells of a repair. */
#pragma once

#include "author/fix/repair.h"
#include "report/doors.h"

void account_as_text(const Repair *repair, const Page *page);
void account_as_json(const Repair *repair, Text *out);

Site account_door(const Repair *repair, const Doorway *door);

typedef struct {
    Site middle, from, to; /* only a wall across a corridor has ends of its own */
} WallSite;

WallSite account_wall(const Repair *repair, const Wall *wall);

/* In sentences: why there is no repair, what to do then, and what is wrong with one state. */
const char *account_reason(const Repair *repair);
void account_add_advice(const Repair *repair, Text *words);
void account_add_obstacle(const Repair *repair, const Obstacle *obstacle, Text *words);
