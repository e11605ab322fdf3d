/* The reports of a playthrough. Those of a maze also hold power against challenge. */
#pragma once

#include "items/progression.h"
#include "support/text.h"

void playthrough_as_text(const World *world, const ringproof_playthrough_data *data,
                         const Progression *progression, Text *out);
void playthrough_as_json(const ringproof_playthrough_data *data, const Progression *progression,
                         Text *out);
