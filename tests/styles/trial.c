#include "tests/styles/trial.h"

#include "tests/styles/puzzle_file.h"

/* Counts the states that are in `these` and not in `those`, and names the first. */
static int compare(const Design *design, const bool *these, const bool *those, const char *word,
                   Text *details) {
    int count = 0, first = 0;
    for (int number = 0; number < design->state_count; number++)
        if (these[number] && !those[number] && count++ == 0)
            first = number;
    if (count > 0) {
        text_format(details, "; %d %s, as ", count, word);
        design_describe_state(design, first, details);
    }
    return count;
}

static Outcome judge(const Design *design, const ringproof_result *result, Text *details) {
    bool found[MOST_STATES] = {0};
    ringproof_state state;
    for (size_t i = 0; ringproof_listed(result, RINGPROOF_SOLVED, i, &state); i++)
        found[design_state_number(design, state.positions)] = true;
    int solved = 0;
    for (int number = 0; number < design->state_count; number++)
        solved += design->solved[number];
    text_format(details, "%d of %d solved by design", solved, design->state_count);
    int wrong = compare(design, design->solved, found, "missed", details);
    wrong += compare(design, found, design->solved, "extra", details);

    size_t doubts = 0;
    for (ringproof_doubt doubt; ringproof_doubt_at(result, doubts, &doubt); doubts++)
        text_format(details, "%s%s", doubts ? ", " : "; doubts: ", doubt.cause);
    if (doubts > 0)
        return wrong ? WRONG_IN_DOUBT : RIGHT_IN_DOUBT;
    return wrong ? SILENTLY_WRONG : RIGHT;
}

static bool has_rings_of(const Design *design, const ringproof_puzzle *puzzle, Error *error) {
    bool same = ringproof_ring_count(puzzle) == design->ring_count;
    for (int ring = 0; same && ring < design->ring_count; ring++)
        same = ringproof_positions(puzzle, ring) == design->positions[ring];
    return same || REFUSE(error, NOWHERE, "init's file has other rings than were asked for");
}

static ringproof_result *verify(Pool *pool, Drawing *drawing) {
    const char *path = pool_format(pool, "%s.yaml", drawing->stem);
    if (!path || !puzzle_file_write(pool, drawing, path))
        return NULL;
    ringproof_puzzle *puzzle = ringproof_open(path, pool->error);
    if (!puzzle)
        return NULL;
    ringproof_options options = {.limit = RINGPROOF_LIST_ALL, .threads = 1};
    ringproof_result *result = has_rings_of(&drawing->design, puzzle, pool->error)
                                   ? ringproof_verify(puzzle, &options, pool->error)
                                   : NULL;
    ringproof_close(puzzle);
    return result;
}

Trial trial_run(int seed, const char *folder) {
    Error error = {0};
    Pool pool = {.error = &error};
    Drawing drawing;
    ringproof_result *result =
        drawing_make(&pool, seed, folder, &drawing) ? verify(&pool, &drawing) : NULL;
    Trial trial = {.style = drawing.style, .outcome = REFUSED};
    if (result) {
        trial.outcome = judge(&drawing.design, result, &trial.details);
        ringproof_result_free(result);
    } else {
        text_add_printable(&trial.details, error.message);
    }
    pool_free(&pool);
    return trial;
}
