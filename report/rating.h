/* What the report on one puzzle's rating shares with a ranking of many. */
#pragma once

#include "report/values.h"

/* The members from `file` on. */
json_t *rating_value(const char *file, const ringproof_rating *rating);
/* As a whole document, which it releases. */
void rating_write_json(Text *out, json_t *members);
