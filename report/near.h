/* The text report's section on near misses. */
#pragma once

#include "report/page.h"

/* Adds nothing unless they were asked for. */
void page_near_misses(const Page *page, const Result *result);
