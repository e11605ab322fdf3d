/* Each of these reads the layout in the folder `source`, and writes its pictures to `target`. */
#pragma once

#include "support/pool.h"

bool draw_garden(Pool *pool, const char *source, const char *target);
bool draw_vault(Pool *pool, const char *source, const char *target);
bool draw_ink(Pool *pool, const char *source, const char *target);
