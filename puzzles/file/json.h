/* JSON is YAML, but for one thing that libyaml does not take. This mends that, and keeps the
 * numbers of the lines. */
#pragma once

#include "support/chars.h"
#include "support/pool.h"

/* JSON writes an emoji as two escapes, \ud83c\udf19, and YAML as one, \U0001F319. If `text` is
 * JSON, replaces it with a copy that has YAML's. */
bool json_join_surrogates(Pool *pool, Chars *text);
