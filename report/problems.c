#include "report/problems.h"

#include "puzzles/states/state_list.h"
#include "report/play.h"
#include "report/sequences.h"
#include "support/numbers.h"
#include "support/platform/path.h"

/* A message is read in a small box beside the file. */
enum { MOST_EXAMPLES = 5, MOST_STEPS = 24 };

const ProblemRule problem_rules[PROBLEM_KINDS] = {
    [PROBLEM_UNCHECKED] = {"not-checked", "Puzzle could not be checked",
                           "The puzzle file or a picture is faulty, or a limit was reached.",
                           "Mend what the message names. Until then the puzzle has no verdict."},
    [PROBLEM_UNWANTED] = {"unwanted-solution", "Unwanted solution",
                          "A state is solved, but is in neither `solutions` nor `allowed`.",
                          "Close a door on each unwanted way, or list its state in `solutions` or "
                          "`allowed`."},
    [PROBLEM_BORDERLINE] =
        {"borderline-state", "Borderline state",
         "The engines disagree on a state: a gap is about as wide as the walker.",
         "Widen the gap, close it, or list the state in `allowed`."},
    [PROBLEM_MISSING] = {"missing-solution", "Missing solution",
                         "A state is in `solutions`, but is not solved.",
                         "Check the state against `direction` and the order of the rings. "
                         "`ringproof render` shows where its way stops."},
    [PROBLEM_UNSOLVABLE] = {"no-solution", "No solution", "No state has a way from start to goal.",
                            "Check `start` and `goal`, the `wall` or `floor` rule, and "
                            "`clearance`."},
    [PROBLEM_WARNING] = {"doubtful-setup", "Suspect set-up",
                         "Something in the puzzle file or its art may not be as it was meant.",
                         "Look at the picture from `ringproof render`, and set the key that the "
                         "message names."},
    [PROBLEM_INITIAL] = {"solved-initial", "Initial state is solved",
                         "The initial state is already solved.",
                         "Choose another `initial`, or close its way."},
    [PROBLEM_DOUBT] = {"doubt", "Doubt about the art",
                       "The art can be read in another way, which changes what is solved.",
                       "Look at the picture from `ringproof render --doubt N`. Then set the key "
                       "that the message names, or list the doubt's id in `accept`."},
    [PROBLEM_NO_WIN] =
        {"no-win", "Game cannot be won", "No moves take the rider from start to goal.",
         "Check `initial`, `moves` and `travel`, and that each ring has a way through it."},
    [PROBLEM_PAR] = {"off-par", "Win is not on par", "The fewest moves of a win are not `par`.",
                     "Change the doors, `initial` or `par`."},
    [PROBLEM_BYPASS] =
        {"bypass", "Bypass",
         "The rider can win without ever setting a state of `solutions` or `allowed`.",
         "Close a door of the bypass; or remove `solutions`, if any win will do."},
    [PROBLEM_TRAP] = {"trap", "Trap",
                      "The player can come to a situation from which there is no win.",
                      "Let the last step be undone, add a key, or close the way there; or add "
                      "`traps: allowed`, if the game has a restart button."},
    [PROBLEM_BORDERLINE_WAY] =
        {"borderline-way", "Borderline way", "The raster cannot follow steps that the graph found.",
         "One of the steps has a gap about as wide as the walker. Widen it or close it."},
};

typedef struct {
    Pool *pool;
    const Result *result;
    size_t examples; /* most states to name in a message */
    Review *review;
} Reviewer;

static Problem problem_at(ProblemKind kind, Source source, const char *message) {
    return (Problem){kind, MAX(source.line, 1), MAX(source.column, 1), message};
}

static void add_examples(Text *out, const Reviewer *reviewer, ringproof_list list, Count count) {
    const Finding *finding = finding_for_people(reviewer->result, list);
    size_t shown = 0;
    for (size_t i = 0; i < finding->listed.count && shown < reviewer->examples; i++) {
        const ringproof_state *state = &finding->listed.items[i];
        if (list == RINGPROOF_BORDERLINE && state->allowed)
            continue;
        text_format(
            out, "%s %s", shown++ == 0 ? ":" : ",",
            state_words(state->positions, reviewer->result->rings, reviewer->result->ring_count)
                .text);
    }
    Count left_out = count_minus(count, count_of(shown));
    if (shown != 0 && any(left_out))
        text_format(out, " and %s more", phrase_number(left_out).text);
}

static bool review_states(const Reviewer *reviewer, ProblemKind kind, ringproof_list list) {
    Count count = result_failing(reviewer->result, list);
    if (!any(count))
        return true;
    const Result *result = reviewer->result;
    bool is_explained = kind == PROBLEM_MISSING && result->why_missing;
    Source source = is_explained ? result->missing_source : result->solutions_source;

    Text examples = {0};
    add_examples(&examples, reviewer, list, count);
    text_add(&examples, ".");
    bool is_of_routes = kind == PROBLEM_UNWANTED && result->has_free_ring;
    for (size_t i = 0; is_of_routes && i < MIN(result->routes.groups.count, reviewer->examples);
         i++) {
        text_format(&examples, " Route %zu: ", i + 1);
        add_ranges(&examples, result, &result->routes.groups.items[i]);
    }
    const char *remedy = is_of_routes ? UNWANTED_ROUTE_REMEDY : problem_rules[kind].remedy;
    const char *message = pool_format(
        reviewer->pool, "%s%s%s %s", phrase_counted(count, fault_noun(result, list)).text,
        result->is_only_new ? " since the baseline" : "", text_string(&examples),
        is_explained ? result->why_missing : remedy);
    bool is_whole = message && !examples.failed;
    text_free(&examples);
    return is_whole &&
           PUSH(reviewer->pool, reviewer->review->failures, problem_at(kind, source, message));
}

static bool add_failure(const Reviewer *reviewer, ProblemKind kind, Source source) {
    const ProblemRule *rule = &problem_rules[kind];
    const char *message = pool_format(reviewer->pool, "%s %s", rule->meaning, rule->remedy);
    return message &&
           PUSH(reviewer->pool, reviewer->review->failures, problem_at(kind, source, message));
}

static bool review_doubts(const Reviewer *reviewer) {
    const Result *result = reviewer->result;
    Pool *pool = reviewer->pool;
    Problems *list =
        result->fails_in_doubt ? &reviewer->review->failures : &reviewer->review->warnings;
    for (size_t i = 0; i < result->doubts.count; i++) {
        const Doubt *doubt = &result->doubts.items[i];
        const char *message =
            pool_format(pool,
                        "Doubt %zu: %s `ringproof render --doubt %zu` shows both readings. If the "
                        "art was read as you meant it, add `accept: [%s]`.",
                        doubt->number, doubt->message, doubt->number, doubt->id);
        if (!message || !PUSH(pool, *list, problem_at(PROBLEM_DOUBT, doubt->source, message)))
            return false;
    }
    return true;
}

static bool review_warnings(const Reviewer *reviewer, const Result *result) {
    for (size_t i = 0; i < result->warnings.count; i++) {
        const Note *note = &result->warnings.items[i];
        const char *remark = without_place(note->text, note->source);
        if (!PUSH(reviewer->pool, reviewer->review->warnings,
                  problem_at(PROBLEM_WARNING, note->source, remark)))
            return false;
    }
    return result->passed || !result->comparison.note ||
           PUSH(reviewer->pool, reviewer->review->warnings,
                problem_at(PROBLEM_WARNING, NOWHERE, result->comparison.note));
}

static bool review_ending(const Reviewer *reviewer, ProblemKind kind, ringproof_ending ending,
                          Source source) {
    Text words = {0};
    add_ending_sentence(&words, reviewer->result, ending);
    add_steps_in_line(&words, ringproof_sequence_to(reviewer->result, ending), MOST_STEPS);
    text_format(&words, " %s", problem_rules[kind].remedy);
    const char *message = text_keep(&words, reviewer->pool);
    return message &&
           PUSH(reviewer->pool, reviewer->review->failures, problem_at(kind, source, message));
}

static bool review_play(const Reviewer *reviewer) {
    const Play *play = &reviewer->result->play;
    Source source = play->controls.play_source;
    PlayFaults faults = play_faults(play);
    bool ok = (!faults.no_win || add_failure(reviewer, PROBLEM_NO_WIN, source)) &&
              (!faults.off_par ||
               review_ending(reviewer, PROBLEM_PAR, RINGPROOF_WIN, play->controls.par_source)) &&
              (!faults.bypass || review_ending(reviewer, PROBLEM_BYPASS, RINGPROOF_BYPASS,
                                               reviewer->result->solutions_source)) &&
              (!faults.trap || review_ending(reviewer, PROBLEM_TRAP, RINGPROOF_TRAP, source));
    for (ringproof_ending ending = 0; ok && (int)ending < ENDINGS; ending++)
        ok = !play->sequences[ending] || !play->sequences[ending]->data.borderline ||
             review_ending(reviewer, PROBLEM_BORDERLINE_WAY, ending, source);
    return ok;
}

static bool review_faults(const Reviewer *reviewer) {
    const Result *result = reviewer->result;
    return (!result->play.initial_solved ||
            add_failure(reviewer, PROBLEM_INITIAL, result->play.controls.initial_source)) &&
           review_play(reviewer) && review_states(reviewer, PROBLEM_UNWANTED, RINGPROOF_UNWANTED) &&
           review_states(reviewer, PROBLEM_BORDERLINE, RINGPROOF_BORDERLINE) &&
           review_states(reviewer, PROBLEM_MISSING, RINGPROOF_MISSING) &&
           (!result_lacks_solution(result) ||
            add_failure(reviewer, PROBLEM_UNSOLVABLE, result->solutions_source));
}

static bool review_outcome(Pool *pool, const ringproof_outcome *outcome, size_t limit,
                           Review *review) {
    review->path = path_in_repository(pool, outcome->file);
    if (!review->path)
        return false;
    if (!outcome->result) {
        Source source = {outcome->file, outcome->error->line, outcome->error->column};
        const char *remark = without_place(outcome->error->message, source);
        return PUSH(pool, review->failures, problem_at(PROBLEM_UNCHECKED, source, remark));
    }
    Reviewer reviewer = {pool, result_only_new(outcome->result), MIN(limit, MOST_EXAMPLES), review};
    if (!review_faults(&reviewer) || !review_doubts(&reviewer) ||
        !review_warnings(&reviewer, outcome->result))
        return false;
    /* The verdict has the last word: a failure that no rule describes must not read as a pass. */
    return outcome->result->passed || review->failures.count != 0 ||
           PUSH(pool, review->failures,
                problem_at(PROBLEM_UNCHECKED, NOWHERE, "the puzzle fails; see the text report"));
}

Review *problems_review(Pool *pool, const Report *report, Text *out) {
    Review *reviews = NEW(pool, Review, report->count);
    for (size_t i = 0; reviews && i < report->count; i++)
        if (!review_outcome(pool, &report->outcomes[i], report->options.limit, &reviews[i]))
            reviews = NULL;
    out->failed |= !reviews;
    return reviews;
}
