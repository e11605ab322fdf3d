/* The keys and gates of a generated maze: from the options to a schedule, and on to the file. */
#pragma once

#include "author/generate/design/design.h"
#include "author/generate/progression/schedule.h"
#include "support/text.h"

/* Has `request` furnish its layout, if the options ask for keys. `pool` is not the layout's. */
bool planned_request(Pool *pool, const ringproof_generate_options *options, LayoutRequest *request);
/* The `legend`, if the layout was furnished. */
void planned_write_legend(Text *out, const LayoutRequest *request, const Layout *layout);
