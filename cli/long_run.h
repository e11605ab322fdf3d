/* The one line, on standard error, that tells of a long run and of what would shorten it. */
#pragma once

#include "cli/forecast.h"
#include "cli/request.h"
#include "support/text.h"

#define ERASE_REST_OF_LINE "\033[K"

/* From now on the line may come. If neither a forecast nor the command's expected time brings it,
 * it comes once the run has proved long.
 */
void long_run_begin(const Request *request);
/* Under --watch each check is a run of its own. */
void long_run_begin_check(void);
/* Gives the line, if the forecast calls for it and it has not come yet. */
void long_run_consider(const Forecast *forecast);
/* What comes next reports no progress. */
void long_run_leave_stage(void);
/* The work is over. What time passes now is spent waiting for a reader. */
void long_run_end(void);

/* The line's words. `cores` is how many threads there would be without --threads. `left` may have
 * neither seconds nor a stage. */
void long_run_describe(Text *line, const Request *request, int cores, TimeLeft left);
