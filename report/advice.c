/* The parts of the text report that say what to do about a failure or a doubt. */
#include "puzzles/states/state_list.h"
#include "report/play.h"
#include "report/problems.h"
#include "report/sequences.h"

#include <stdio.h>

typedef struct {
    const Page *page;
    const char *file;
    const Result *result;
    const char *label; /* for the next paragraph: only the first has one */
} Advice;

static const char *take_label(Advice *advice) {
    const char *label = advice->label;
    advice->label = "";
    return label;
}

/* A note on a run without the raster says that the raster could not draw the puzzle. */
static bool can_be_rendered(const Result *result) {
    return result->engines & RINGPROOF_RASTER || !result->engine_note;
}

/* `state` may be NULL. */
static void add_render_command(const Advice *advice, const Position *state, const char *picture) {
    Text options = {0};
    if (state) {
        text_add(&options, "--state ");
        text_add_replacing(
            &options, state_words(state, advice->result->rings, advice->result->ring_count).text,
            (const Replacement[]){{"[", ""}, {" ", ""}, {"]", ""}, {0}});
    }
    text_format(&options, "%s-o %s", state ? " " : "", picture);
    page_run(advice->page, "render", advice->file, text_string(&options));
    text_free_part(advice->page->out, &options);
}

/* The first state shown in a list that counts against the puzzle, or NULL. */
static const Position *example(const Advice *advice, ringproof_list list) {
    if (list == RINGPROOF_MISSING && advice->result->miss.state)
        return advice->result->miss.state;
    const Finding *finding = finding_for_people(advice->result, list);
    for (size_t i = 0; i < finding_shown(finding, advice->page->limit); i++)
        if (list == RINGPROOF_MISSING || !finding->listed.items[i].allowed)
            return finding->listed.items[i].positions;
    return NULL;
}

static void advise(Advice *advice, ringproof_list list, const char *remedy, const char *invitation,
                   const char *picture) {
    const Position *state = can_be_rendered(advice->result) ? example(advice, list) : NULL;
    page_paragraph(advice->page, take_label(advice), "%s %s", remedy, state ? invitation : "");
    if (state)
        add_render_command(advice, state, picture);
}

static void advise_on_unwanted(Advice *advice) {
    const Result *result = advice->result;
    bool all_are_turns = count_equal(result->twins, result->findings[RINGPROOF_UNWANTED].count);
    if (any(result->twins))
        page_paragraph(advice->page, take_label(advice),
                       "Add `symmetry: whole` if an intended state may have all its rings turned "
                       "together: that accounts for %s.",
                       all_are_turns ? "every unwanted solution"
                                     : phrase_counted(result->twins, "unwanted solution").text);
    advise(advice, RINGPROOF_UNWANTED,
           result->has_free_ring ? UNWANTED_ROUTE_REMEDY
           : any(result->intended)
               ? "Close a door on each unwanted way, or list its state in `solutions` or `allowed`."
               : "List the states that are meant to work in `solutions`, or write `solutions: any` "
                 "if the level only has to be solvable.",
           "To see the first way:", "unwanted.png");
    if (can_be_rendered(result)) {
        page_paragraph(advice->page, "", "To see every route and turn the rings, in a browser:");
        page_run(advice->page, "verify", advice->file, "--html report.html");
    }
    /* A repair only adds walls, and needs an intended way to keep and doors to close. */
    const Routes *routes = &result->routes;
    bool lacks_doors = routes->groups.count == 1 && routes->groups.items->kind == ROUTE_UNKNOWN;
    if (!lacks_doors && any(result->intended) && !any(result->findings[RINGPROOF_MISSING].count)) {
        page_paragraph(advice->page, "", "To wall up the fewest doors, in a copy:");
        page_run(advice->page, "fix", advice->file, "-o fixed");
    }
}

static void advise_on_nothing_solved(Advice *advice) {
    const Play *play = &advice->result->play;
    if (has_controls(advice->result) && !count_equal(advice->result->states, play->settings))
        page_paragraph(advice->page, take_label(advice),
                       "Only the states that %s count, so check those %s first.",
                       play->controls.has_stops
                           ? "the moves reach from `initial`, within each ring's `travel`,"
                           : "`moves` reach from `initial`",
                       play->controls.has_stops ? "keys" : "two");
    if (advice->result->farthest.words)
        page_paragraph(advice->page, take_label(advice),
                       "However the rings are turned, the way stops %s, if not before.",
                       advice->result->farthest.words);
    /* A missing state makes the better picture, and gets advice of its own. */
    bool invite = can_be_rendered(advice->result) && !example(advice, RINGPROOF_MISSING);
    page_paragraph(advice->page, take_label(advice),
                   "No %s from start to goal. If that is a surprise, check `start` and "
                   "`goal`, the `wall` or `floor` rule, and `clearance`.%s",
                   play->controls.rides ? "moves take the rider" : "state has a way",
                   invite ? " To see how far the walker gets:" : "");
    if (invite)
        add_render_command(advice, NULL, "unsolved.png");
}

static void advise_on_missing(Advice *advice) {
    const Result *result = advice->result;
    if (result->why_missing)
        page_paragraph(advice->page, take_label(advice), "%s", result->why_missing);
    if (result->miss.unreachable) {
        page_paragraph(advice->page, "",
                       "%s, start from another `initial`, or take what cannot be reached "
                       "out of `solutions`.",
                       result->play.controls.has_stops ? "Widen a ring's `travel`, add a move"
                                                       : "Add a move");
        return;
    }
    advise(advice, RINGPROOF_MISSING,
           result->miss.works_other_direction || result->miss.works_reversed
               ? "Check which way your game turns the rings, and that each entry lists them from "
                 "the centre outwards."
               : "Open the way, or correct the entry in `solutions`; positions count from 0.",
           "To see where the way stops:", "missing.png");
}

void page_doubts(const Page *page, const char *file, const Result *result) {
    for (size_t i = 0; i < result->doubts.count; i++) {
        const Doubt *doubt = &result->doubts.items[i];
        Phrase label, options;
        snprintf(label.text, sizeof label.text, "Doubt %zu", doubt->number);
        snprintf(options.text, sizeof options.text, "--doubt %zu -o doubt-%zu.png", doubt->number,
                 doubt->number);
        page_paragraph(page, label.text, "Line %d: %s", doubt->source.line, doubt->message);
        page_paragraph(page, "", "To see where the readings differ:");
        page_run(page, "render", file, options.text);
        page_paragraph(page, "", "If the art was read as you meant it, add this id to `accept`:");
        Text entry = {0};
        text_format(&entry, "accept: [%s]", doubt->id);
        page_command(page, entry);
        text_add(page->out, "\n");
    }
}

static void advise_on_doubts(Advice *advice) {
    const Result *result = advice->result;
    page_paragraph(
        advice->page, take_label(advice), "Settle %s: until then, the states above may be wrong.%s",
        result->doubts.count == 1 ? "the doubt" : "each doubt",
        result->fails_in_doubt ? ""
                               : " With `ringproof: 2` or `--strict`, a doubt fails the puzzle.");
}

static void advise_on_ending(Advice *advice, ringproof_ending ending, const char *remedy) {
    bool invite = can_be_rendered(advice->result);
    page_paragraph(advice->page, take_label(advice), "%s%s", remedy, invite ? " To watch it:" : "");
    Phrase options;
    snprintf(options.text, sizeof options.text, "--play %s -o %s.gif", ending_name(ending),
             ending_name(ending));
    if (invite)
        page_run(advice->page, "render", advice->file, options.text);
}

static void advise_on_play(Advice *advice) {
    const Play *play = &advice->result->play;
    PlayFaults faults = play_faults(play);
    bool is_under_par =
        faults.off_par && play->sequences[RINGPROOF_WIN]->data.moves < play->controls.par;
    if (faults.off_par)
        advise_on_ending(
            advice, RINGPROOF_WIN,
            is_under_par
                ? "Close a door of the short win, move `initial` further from it, or lower `par`."
                : "No win is as short as par. Open the way that you meant, move `initial` nearer "
                  "to it, or raise `par`.");
    if (faults.bypass)
        advise_on_ending(advice, RINGPROOF_BYPASS, problem_rules[PROBLEM_BYPASS].remedy);
    if (faults.trap)
        advise_on_ending(advice, RINGPROOF_TRAP, problem_rules[PROBLEM_TRAP].remedy);
    for (ringproof_ending ending = 0; (int)ending < ENDINGS; ending++)
        if (play->sequences[ending] && play->sequences[ending]->data.borderline)
            advise_on_ending(advice, ending, problem_rules[PROBLEM_BORDERLINE_WAY].remedy);
    if (is_under_par || faults.bypass) {
        page_paragraph(advice->page, "", "To wall up the fewest doors, in a copy:");
        page_run(advice->page, "fix", advice->file, "-o fixed");
    }
}

void page_advice(const Page *page, const char *file, const Result *result) {
    Advice advice = {page, file, result, "Next"};
    if (result->doubts.count != 0)
        advise_on_doubts(&advice);
    if (result->play.initial_solved) {
        page_paragraph(page, take_label(&advice),
                       "The player has won before the first move. Choose another `initial`, or "
                       "close its way.");
        if (can_be_rendered(result))
            add_render_command(&advice, result->play.controls.initial, "initial.png");
    }
    if (result_lacks_solution(result) || play_faults(&result->play).no_win)
        advise_on_nothing_solved(&advice);
    advise_on_play(&advice);
    if (any(result_failing_unwanted(result)))
        advise_on_unwanted(&advice);
    if (any(result->failing_borderline))
        advise(&advice, RINGPROOF_BORDERLINE,
               result->accepts_any
                   ? "Every solution has a gap about as wide as the walker. Widen one."
                   : "A borderline state has a gap about as wide as the walker. Widen it, close "
                     "it, or list the state in `allowed`.",
               "To see the first:", "borderline.png");
    if (any(result->findings[RINGPROOF_MISSING].count))
        advise_on_missing(&advice);
}
