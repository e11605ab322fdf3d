/* The reports of a playthrough. Those of a maze also hold power against challenge. */
#pragma once

#include "items/progression.h"
#include "support/text.h"

/* ringproof_playthrough, which also tells whether some order loses. */
char *playthrough_report(const ringproof_world *world, const ringproof_playthrough_options *options,
                         bool *winnable, bool *has_trap, ringproof_error *error);

void playthrough_as_text(const World *world, const ringproof_playthrough_data *data,
                         const Progression *progression, Text *out);
void playthrough_as_json(const ringproof_playthrough_data *data, const Progression *progression,
                         Text *out);
