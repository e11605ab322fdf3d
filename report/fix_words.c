#include "report/fix_words.h"

#include "puzzles/states/state_list.h"

const char *repair_reason(const ringproof_repair *repair) {
    static const char *const reasons[] = {
        [RINGPROOF_NOTHING_TO_KEEP] = "the file lists no `solutions` to keep",
        [RINGPROOF_INTENDED_MISSING] =
            "an intended solution does not work, and walls only close ways",
        [RINGPROOF_INSEPARABLE] =
            "no wall was found that stops these states and spares the intended",
        [RINGPROOF_ENGINES_DISAGREE] = "the engines disagree on these states",
        [RINGPROOF_GAVE_UP] = "the search ended with these states still solved",
        [RINGPROOF_PLAY_STANDS] = "no walls were found that make it pass"};
    return reasons[repair->outcome];
}

static void advise_on_unwanted(const ringproof_repair *repair, Text *words) {
    bool shares_doors = false;
    for (size_t i = 0; i < repair->blocker_count; i++)
        shares_doors |= repair->blockers[i].same_doors;
    if (any(repair->before->twins))
        text_add(words, "If turning all rings together is meant to keep a solution, add "
                        "`symmetry: whole`. ");
    text_add(words, shares_doors ? "Narrow a door that is wide enough for two positions, or give "
                                   "its ring fewer positions. "
                                 : "Move or narrow one of the doors that these states take. ");
    text_add(words, "If the states do no harm, list them under `allowed`.");
}

static void advise_on_play(const Result *before, Text *words) {
    PlayFaults faults = play_faults(&before->play);
    if (faults.no_win || result_lacks_solution(before))
        text_add(words, "Open a way to the goal. ");
    if (faults.off_par)
        text_add(words, "Change `par` or `initial`, or move a door of the shortest win. ");
    if (faults.bypass)
        text_add(words, "Move a door so that the walker cannot ride past the intended state, or "
                        "remove `solutions` if any win will do. ");
    if (faults.trap)
        text_add(words, before->play.controls.is_one_way && before->play.controls.has_stops
                            ? "Widen `travel` or let moves run backwards, "
                            : "Add a key or move the gate that wastes one, ");
    if (faults.trap)
        text_add(words, "or say `traps: allowed` if the game has a restart button. ");
    if (any(result_failing_unwanted(before)))
        text_add(words, "Move or narrow a door of an unwanted route, or list it under `allowed`. ");
    if (before->play.initial_solved)
        text_add(words, "Choose an `initial` that is not solved. ");
}

Text repair_remedy(const ringproof_repair *repair) {
    ringproof_repair_outcome outcome = repair->outcome;
    Text words = {0};
    if (outcome == RINGPROOF_NOTHING_TO_KEEP)
        text_add(&words, "List the states that are meant to work under `solutions`.");
    else if (outcome == RINGPROOF_INTENDED_MISSING)
        text_add(&words, "Open its way, or correct `solutions`.");
    else if (outcome == RINGPROOF_ENGINES_DISAGREE)
        text_add(&words,
                 "Their ways have a gap within a few pixels of the walker's width. Widen it or "
                 "close it, or list the states under `allowed`.");
    else if (outcome == RINGPROOF_PLAY_STANDS)
        advise_on_play(repair->before, &words);
    else
        advise_on_unwanted(repair, &words);
    return words;
}

Text repair_advice(const ringproof_repair *repair) {
    static const char *const commands[] = {
        [RINGPROOF_NOTHING_TO_KEEP] = " `ringproof verify` shows those that do.",
        [RINGPROOF_INTENDED_MISSING] = " Then run fix again.",
        [RINGPROOF_INSEPARABLE] = " Then run fix again.",
        [RINGPROOF_ENGINES_DISAGREE] = "",
        [RINGPROOF_GAVE_UP] = " Then run fix again.",
        [RINGPROOF_PLAY_STANDS] = "`ringproof verify` shows each fault in full."};
    Text words = repair_remedy(repair);
    text_add(&words, commands[repair->outcome]);
    return words;
}

Text blocker_words(const ringproof_repair *repair, const ringproof_blocker *blocker) {
    const Result *result = repair->before;
    Text words = {0};
    text_add(&words, state_words(blocker->state, result->rings, result->ring_count).text);
    if (repair->outcome == RINGPROOF_INTENDED_MISSING)
        text_add(&words, " is intended, and not solved.");
    else if (repair->outcome == RINGPROOF_ENGINES_DISAGREE)
        text_add(&words, " is solved by one engine only.");
    else if (repair->outcome == RINGPROOF_PLAY_STANDS)
        text_format(&words, " is where that way ends.%s",
                    blocker->door_count ? " It takes these doors:" : "");
    else if (!blocker->intended)
        text_add(&words, " is solved, and not intended.");
    else
        text_format(&words, " %s the intended %s.",
                    blocker->same_doors ? "takes the same doors as" : "comes closest to the way of",
                    state_words(blocker->intended, result->rings, result->ring_count).text);
    if (blocker->inevitable)
        text_add(&words, " It needs no door that the intended solutions can do without.");
    return words;
}
