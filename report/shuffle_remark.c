#include "report/shuffle_remark.h"
#include "puzzles/states/state_list.h"
#include "report/page.h"
#include "report/sequences.h"

#include <string.h>

enum { MOST_COMPARED = 4096 };

static const Finding *solved(const Result *result) {
    return &result->findings[RINGPROOF_SOLVED];
}

static bool lists_all_solved(const Result *result) {
    return count_capped(solved(result)->count) == solved(result)->listed.count;
}

/* Tells of the states that `one` solves and `other` does not. */
static void add_difference(const Result *one, const Result *other, const char *verb, Text *remark) {
    const Position *example = NULL;
    uint64_t count = 0;
    for (size_t i = 0, j = 0; i < solved(one)->listed.count; i++) {
        const Position *state = solved(one)->listed.items[i].positions;
        int order = 1;
        while (j < solved(other)->listed.count &&
               (order = state_compare(state, solved(other)->listed.items[j].positions,
                                      one->ring_count)) > 0)
            j++;
        if (order != 0 && count++ == 0)
            example = state;
    }
    if (example)
        text_format(remark, "%s%s %s (%s%s)", remark->length ? " and " : "this layout ", verb,
                    counted(count, "state").text, count > 1 ? "first " : "",
                    state_words(example, one->rings, one->ring_count).text);
}

/* A game's win and traps can change although the same states are solved. */
static void add_play(const Result *before, const Result *after, Text *remark) {
    const char *separator =
        remark->length ? "; as a game it fails: " : "as a game, this layout fails: ";
    add_play_faults(remark, after, &separator);
    if (remark->length == 0 && before->passed != after->passed)
        text_add(remark, "this layout solves the same states");
}

static void add_comparison(const Result *before, const Result *after, Text *remark) {
    if (lists_all_solved(before) && lists_all_solved(after)) {
        add_difference(after, before, "newly solves", remark);
        add_difference(before, after, "no longer solves", remark);
    } else {
        text_format(remark, "over %d states are solved, too many to compare the two layouts",
                    MOST_COMPARED);
    }
    add_play(before, after, remark);
    if (remark->length)
        text_format(remark, "; the new puzzle %s `ringproof verify`",
                    after->passed ? "passes" : "fails");
}

bool maze_compare(const ringproof_puzzle *maze, const char *destination, const char *text,
                  ringproof_options options, Text *remark, Error *error) {
    ringproof_puzzle *shuffled =
        ringproof_open_memory(destination, text, strlen(text), NULL, 0, error);
    if (!shuffled)
        return false;
    options.limit = MOST_COMPARED;
    Result *before = ringproof_verify(maze, &options, error);
    Result *after = before ? ringproof_verify(shuffled, &options, error) : NULL;
    bool is_too_large =
        !after && (error->kind == RINGPROOF_OVER_LIMIT || error->kind == RINGPROOF_WRONG_ENGINE);
    if (after)
        add_comparison(before, after, remark);
    else if (is_too_large)
        text_format(remark, "the new layout's other states were not checked: %s", error->message);
    bool ok = after || is_too_large;
    ringproof_result_free(before);
    ringproof_result_free(after);
    ringproof_close(shuffled);
    return ok;
}
