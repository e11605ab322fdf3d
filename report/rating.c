#include "author/rate/rating.h"
#include "puzzles/states/state_list.h"
#include "report/page.h"
#include "report/values.h"

static void add_decoys(const Page *page, const Rating *rating) {
    const Puzzle *puzzle = rating->puzzle;
    Text list = {0};
    for (int ring = puzzle->ring_count - 1; ring >= 0; ring--)
        if (rating->effort.decoys[ring] > 0)
            text_format(&list, "%s%s at %s", list.length ? ", " : "",
                        phrase_number(count_of(rating->effort.decoys[ring])).text,
                        puzzle->rings[ring].label);
    if (list.length == 0)
        page_paragraph(page, "Decoys", "none: every setting that leads on is part of a solution");
    else
        page_paragraph(page, "Decoys", "settings that lead up to a ring and then fail%s: %s",
                       rating->sampled ? ", as many as one player meets" : "", text_string(&list));
    text_free_part(page->out, &list);
}

static void add_route(const Page *page, const Rating *rating) {
    Text state = {0};
    state_write(&state, rating->state, rating->puzzle->ring_count);
    page_paragraph(page, "Route", "in %s it crosses %s, and turns back %s", text_string(&state),
                   phrase_counted(count_of(rating->seams_crossed), "seam").text,
                   phrase_counted(count_of(rating->turns_back), "time").text);
    text_free_part(page->out, &state);
}

void rating_as_text(const Rating *rating, Text *out) {
    const Page page = {.out = out};
    const Effort *effort = &rating->effort;
    text_add_printable(out, rating->puzzle->file);
    if (!effort->solvable) {
        text_add(
            out,
            ": no state is solved, so there is no difficulty; `verify` says where ways stop\n");
        return;
    }
    text_format(out, ": difficulty %.1f of 5\n\n", effort_difficulty(effort));
    page_paragraph(&page, "Effort",
                   "the model player tries %s%.0f positions on average, %.1f times the %.0f of a "
                   "maze with one solution and no decoys",
                   rating->sampled ? "about " : "", effort->effort,
                   effort->plain_effort > 0 ? effort->effort / effort->plain_effort : 1,
                   effort->plain_effort);
    add_route(&page, rating);
    add_decoys(&page, rating);
    if (rating->sampled)
        page_paragraph(&page, "Method",
                       "there are too many settings to go through, so players were simulated");
}

static json_t *hundredths(double value) {
    return json_real(round(value * 100) / 100);
}

static json_t *route_value(const Rating *rating) {
    json_t *state = json_array();
    for (int ring = 0; ring < rating->puzzle->ring_count; ring++)
        state = values_append(state, json_integer(rating->state[ring]));
    return json_pack("{so si si}", "state", state, "length", rating->seams_crossed, "turns_back",
                     rating->turns_back);
}

void rating_as_json(const Rating *rating, Text *out) {
    const Effort *effort = &rating->effort;
    json_t *decoys = json_array();
    for (int ring = 0; ring < rating->puzzle->ring_count; ring++)
        decoys = values_append(decoys, json_integer((json_int_t)effort->decoys[ring]));
    json_t *report = json_pack("{si}", "ringproof", 1);
    report = values_set(report, "file", string_value(rating->puzzle->file));
    report = values_set(report, "difficulty",
                        effort->solvable ? hundredths(effort_difficulty(effort)) : json_null());
    report = values_set(report, "effort", hundredths(effort->effort));
    report = values_set(report, "plain_effort", hundredths(effort->plain_effort));
    report = values_set(report, "exact", json_boolean(!rating->sampled));
    report = values_set(report, "route", effort->solvable ? route_value(rating) : json_null());
    report = values_set(report, "decoys", decoys);
    values_write(out, report, JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15));
    text_add(out, "\n");
}
