/* What `fix` tells of a repair, and the sentences that its two reports share. Both are made from
 * the repair's data, and search nothing. */
#pragma once

#include "author/fix/repair.h"
#include "report/page.h"

void repair_as_text(const Repair *repair, const Page *page);
void repair_as_json(const Repair *repair, Text *out);

/* What was last verified: the puzzle with its new walls, or else the original. */
static inline const Result *repair_result(const ringproof_repair *repair) {
    return repair->after ? repair->after : repair->before;
}

/* Not if the puzzle is left to fail for a doubt. */
static inline bool repair_succeeded(const ringproof_repair *repair) {
    const Result *result = repair_result(repair);
    return repair->outcome == RINGPROOF_REPAIRED &&
           !(result->fails_in_doubt && result->doubts.count > 0);
}

/* Why there is no repair, what to change then, the same with the command to run next, and what is
 * wrong with one state. */
const char *repair_reason(const ringproof_repair *repair);
Text repair_remedy(const ringproof_repair *repair);
Text repair_advice(const ringproof_repair *repair);
Text blocker_words(const ringproof_repair *repair, const ringproof_blocker *blocker);
