/* Puts a schedule's gates and items into a layout. */
#pragma once

#include "author/generate/design/search.h"
#include "author/generate/progression/schedule.h"

/* Its `user` is a Schedule, which must outlive the layout. The plan's items take the letters from
 * a on, and the gates those from A on, in the order that they are met. */
Furnish furnish_by_schedule;
