/* The reports of a world's odds. Both say whether the figures were counted or sampled. */
#pragma once

#include "items/odds/odds.h"

void odds_as_text(const OddsTable *table, Text *out);
void odds_as_json(const OddsTable *table, Text *out);
