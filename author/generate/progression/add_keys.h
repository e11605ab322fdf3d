/* Puts a schedule's gates and items into a design. Each gate bars every way to the goal, and what
 * opens it lies before it. */
#pragma once

#include "author/generate/design/search.h"
#include "author/generate/progression/schedule.h"

/* Its `user` is a Schedule, which must outlive the design. The plan's items take the letters from
 * a on, and the gates those from A on, in the order that they are met. */
AddKeys add_keys_by_schedule;
