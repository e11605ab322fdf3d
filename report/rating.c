/* ringproof_rate. */
#include "report/rating.h"

#include "author/rate/rate.h"
#include "puzzles/open.h"
#include "puzzles/states/state_list.h"
#include "report/page.h"

static void add_decoys(const Page *page, const Puzzle *puzzle, const ringproof_rating *rating) {
    Text list = {0};
    for (int ring = puzzle->ring_count - 1; ring >= 0; ring--)
        if (rating->decoys[ring] > 0)
            text_format(&list, "%s%s at %s", list.length ? ", " : "",
                        phrase_number(count_of(rating->decoys[ring])).text,
                        puzzle->rings[ring].label);
    if (list.length == 0)
        page_paragraph(page, "Decoys", "none: every setting that leads on is part of a solution");
    else
        page_paragraph(page, "Decoys", "settings that lead up to a ring and then fail%s: %s",
                       rating->exact ? "" : ", as many as one player meets", text_string(&list));
    text_free_part(page->out, &list);
}

static void add_moves(const Page *page, const Puzzle *puzzle, const ringproof_rating *rating) {
    if (rating->moves < 0)
        return;
    Text words = {0};
    text_format(&words, "the shortest win takes %s", counted(rating->moves, "move").text);
    if (puzzle->controls.has_par)
        text_format(&words, ", and par is %d", puzzle->controls.par);
    page_text(page, "Moves", words);
    if (rating->trap_moves < 0)
        page_paragraph(page, "Trap", "none: the game can always still be won");
    else
        page_paragraph(page, "Trap", "the game can be lost after %s; `verify` shows how",
                       counted(rating->trap_moves, "move").text);
}

static void rating_as_text(const Puzzle *puzzle, const ringproof_rating *rating, Text *out) {
    const Page page = {.out = out};
    text_add_printable(out, puzzle->file);
    if (rating->difficulty == 0) {
        text_format(out, ": %s, so there is no difficulty; `verify` says where ways stop\n",
                    rating->rides ? "it cannot be won" : "no state is solved");
        return;
    }
    text_format(out, ": difficulty %.1f of 5\n\n", rating->difficulty);
    bool in_moves = rating->rides || puzzle->controls.has_moves;
    add_moves(&page, puzzle, rating);
    page_paragraph(&page, "Effort",
                   "the model player %s %s%.0f %s on average, %.1f times the %.0f of a "
                   "maze with one solution and no decoys",
                   rating->rides ? "rides, and makes"
                   : in_moves    ? "makes"
                                 : "tries",
                   rating->exact ? "" : "about ", rating->effort, in_moves ? "moves" : "positions",
                   rating->plain_effort > 0 ? rating->effort / rating->plain_effort : 1,
                   rating->plain_effort);
    page_paragraph(
        &page, "Route", "in %s it crosses %s, and turns back %s",
        rating->rides ? "the shortest win"
                      : state_words(rating->state, puzzle->rings, puzzle->ring_count).text,
        counted(rating->seams_crossed, "seam").text, counted(rating->turns_back, "time").text);
    page_paragraph(&page, "Walk",
                   "%.2f laps, where once round the centre is 1 and across a ring is 1/8",
                   in_hundredths(rating->walk));
    if (rating->rides)
        return;
    add_decoys(&page, puzzle, rating);
    if (!rating->exact)
        page_paragraph(&page, "Method",
                       "there are too many settings to go through, so players were simulated");
}

static json_t *hundredths(double value) {
    return json_real(in_hundredths(value));
}

static json_t *moves_value(int moves) {
    return moves < 0 ? json_null() : json_integer(moves);
}

json_t *rating_value(const char *file, const ringproof_rating *rating) {
    bool wins = rating->difficulty > 0;
    json_t *decoys = json_array(), *state = rating->state ? json_array() : json_null();
    for (int ring = 0; ring < rating->ring_count; ring++) {
        decoys = values_append(decoys, json_integer((json_int_t)rating->decoys[ring]));
        if (rating->state)
            state = values_append(state, json_integer(rating->state[ring]));
    }
    json_t *route = wins ? json_pack("{so si si}", "state", state, "length", rating->seams_crossed,
                                     "turns_back", rating->turns_back)
                         : json_null();
    return json_pack("{so so so so sb so so so so sb so}", "file", string_value(file), "difficulty",
                     wins ? hundredths(rating->difficulty) : json_null(), "effort",
                     hundredths(rating->effort), "plain_effort", hundredths(rating->plain_effort),
                     "exact", rating->exact, "route", route, "decoys", decoys, "moves",
                     moves_value(rating->moves), "trap_moves", moves_value(rating->trap_moves),
                     "rides", rating->rides, "walk", wins ? hundredths(rating->walk) : json_null());
}

void rating_write_json(Text *out, json_t *members) {
    values_write(out, values_join(json_pack("{si}", "ringproof", 1), members),
                 JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15));
    text_add(out, "\n");
}

static void rating_as_json(const Puzzle *puzzle, const ringproof_rating *rating, Text *out) {
    rating_write_json(out, rating_value(puzzle->file, rating));
}

char *ringproof_rate(const ringproof_puzzle *puzzle, ringproof_format format, double *difficulty,
                     ringproof_error *error) {
    bool ok = format == RINGPROOF_TEXT || format == RINGPROOF_JSON ||
              REFUSE(error, (Source){.file = puzzle->puzzle.file},
                     "a rating is written as text or as JSON");
    const ringproof_rating *rating = ok ? ringproof_find_rating(puzzle, error) : NULL;
    if (!rating)
        return NULL;
    *difficulty = rating->difficulty;
    Text out = {0};
    (format == RINGPROOF_JSON ? rating_as_json : rating_as_text)(&puzzle->puzzle, rating, &out);
    ringproof_release(rating);
    return text_finish(&out, error);
}
