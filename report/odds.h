/* The reports of a world's odds. */
#pragma once

#include "items/odds/odds.h"

void odds_as_text(const Forecast *forecast, Text *out);
void odds_as_json(const Forecast *forecast, Text *out);
