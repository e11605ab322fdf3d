#include "verifier/advice/advice.h"

#include "puzzles/states/state_list.h"
#include "rasterizer/raster.h"
#include "solver/rooms/decide.h"
#include "support/text.h"
#include "verifier/advice/keys.h"
#include "verifier/advice/stop.h"
#include "verifier/advice/warnings.h"

typedef struct {
    const Check *check;
    const Puzzle *puzzle;
    Result *result;
    Pool scratch;
    bool left_out; /* something could not be tried */
} Adviser;

static bool build_maze(Adviser *adviser, const Puzzle *puzzle, Maze *maze) {
    return maze_of(&adviser->scratch, puzzle, &adviser->check->handle->layers, maze);
}

/* Advice that the graph or the memory cap rules out is left out; the verdict stands. */
static bool can_do_without(Adviser *adviser) {
    ringproof_error_kind kind = adviser->scratch.error->kind;
    adviser->left_out = true;
    return kind == RINGPROOF_WRONG_ENGINE || kind == RINGPROOF_OVER_LIMIT;
}

/* Whether the engines that ran would solve a state if the rings were as in `puzzle`. */
static bool would_solve(Adviser *adviser, const Puzzle *puzzle, const Position *state,
                        bool *solved) {
    Maze maze;
    Decider decider;
    bool ready = puzzle_is_exact(puzzle) || check_rooms(adviser->check)
                     ? build_maze(adviser, puzzle, &maze) &&
                           maze_decider(&adviser->scratch, puzzle, &maze, 1, &decider)
                     : raster_decider(&adviser->scratch, puzzle, &adviser->check->handle->layers,
                                      (RasterOptions){0}, &(Job){.threads = 1}, &decider);
    *solved = ready && decider.decide(decider.workers[0], state).solved;
    return ready || can_do_without(adviser);
}

/* A ring's `angle` turns in its direction too, so no mere change of positions would do. */
static bool try_other_direction(Adviser *adviser, Miss *miss) {
    Puzzle flipped = *adviser->puzzle;
    adviser->left_out = false;
    flipped.rings = pool_copy(&adviser->scratch, flipped.rings, flipped.ring_count, sizeof(Ring));
    if (!flipped.rings)
        return can_do_without(adviser);
    for (int ring = 0; ring < flipped.ring_count; ring++)
        flipped.rings[ring].direction *= -1;
    return would_solve(adviser, &flipped, miss->state, &miss->works_other_direction);
}

static void try_reverse_order(const Adviser *adviser, Miss *miss, Position *reversed) {
    const Check *check = adviser->check;
    int rings = adviser->puzzle->ring_count;
    for (int ring = 0; ring < rings; ring++) {
        reversed[ring] = miss->state[rings - 1 - ring];
        if (reversed[ring] >= adviser->puzzle->rings[ring].positions)
            return;
    }
    miss->works_reversed = check_solves(check, reversed);
}

static const char *other_direction(const Puzzle *puzzle) {
    for (int i = 1; i < puzzle->ring_count; i++)
        if (puzzle->rings[i].direction != puzzle->rings[0].direction)
            return "every ring's `direction` reversed";
    return puzzle->rings[0].direction > 0 ? "`direction: counterclockwise`"
                                          : "`direction: clockwise`";
}

static bool write_sentence(const Adviser *adviser, const Position *reversed) {
    const Puzzle *puzzle = adviser->puzzle;
    Result *result = adviser->result;
    const Miss *miss = &result->miss;
    Text text = {0};
    text_format(&text, "In %s the way stops %s; ",
                state_words(miss->state, puzzle->rings, puzzle->ring_count).text,
                miss->stop.words ? miss->stop.words : "short of the goal");
    if (miss->works_other_direction)
        text_format(&text, "it would work with %s", other_direction(puzzle));
    if (miss->works_reversed)
        text_format(&text, "%s in the reverse ring order, as %s",
                    miss->works_other_direction ? ", or" : "it would work",
                    state_words(reversed, puzzle->rings, puzzle->ring_count).text);
    if (!miss->works_other_direction && !miss->works_reversed)
        text_add(&text,
                 adviser->left_out
                     ? "the reverse ring order would not help"
                     : "neither the other `direction` nor the reverse ring order would help");
    text_add(&text, ".");
    return (result->why_missing = text_keep(&text, &result->pool));
}

static bool pattern_holds(const Puzzle *puzzle, const Pattern *pattern, const Position *state) {
    for (int ring = 0; ring < puzzle->ring_count; ring++) {
        Span span = pattern->spans[ring];
        if (wrap(state[ring] - span.first, puzzle->rings[ring].positions) >= span.length)
            return false;
    }
    return true;
}

/* A state that only `symmetry` makes intended has no entry of its own. */
static Source entry_of(const Puzzle *puzzle, const Position *state) {
    for (size_t i = 0; i < puzzle->solutions.count; i++)
        if (pattern_holds(puzzle, &puzzle->solutions.items[i], state))
            return puzzle->solutions.items[i].source;
    return puzzle->solutions_source;
}

static bool explain_miss(Adviser *adviser, const Maze *maze) {
    Result *result = adviser->result;
    Miss *miss = &result->miss;
    result->missing_source = entry_of(adviser->puzzle, miss->state);
    result->missing_source.file = result->file;
    if (miss->unreachable)
        return (
            result->why_missing = pool_format(
                &result->pool, "No sequence of %s reaches %s from the initial state %s.",
                adviser->puzzle->controls.has_stops ? "moves between the stops" : "`moves`",
                state_words(miss->state, result->rings, result->ring_count).text,
                state_words(adviser->puzzle->controls.initial, result->rings, result->ring_count)
                    .text));
    Position reversed[MAX_RINGS];
    try_reverse_order(adviser, miss, reversed);
    return (!maze ||
            stop_find(&result->pool, adviser->check->handle, maze, miss->state, &miss->stop)) &&
           try_other_direction(adviser, miss) && write_sentence(adviser, reversed);
}

static bool explain_ways(Adviser *adviser) {
    Result *result = adviser->result;
    bool none_solved = count_capped(result->findings[RINGPROOF_SOLVED].count) == 0;
    bool has_keys = adviser->puzzle->keys.count > 0 || adviser->puzzle->gates.count > 0;
    if (!none_solved && !result->miss.state && !has_keys)
        return true;

    Maze built;
    const Maze *maze = check_rooms(adviser->check);
    if (!maze)
        maze = build_maze(adviser, adviser->puzzle, &built) ? &built : NULL;
    if (!maze && !can_do_without(adviser))
        return false;
    if ((result->miss.state && !explain_miss(adviser, maze)) ||
        (has_keys && maze && !warn_of_skips(adviser->check, maze, result)))
        return false;
    /* Any solved state shows that every ring on the way has doors. */
    return !none_solved || (warn_of_sealed_rings(adviser->check->handle, maze, result) &&
                            (!maze || stop_find(&result->pool, adviser->check->handle, maze, NULL,
                                                &result->farthest)));
}

bool advice_gather(const Check *check, Result *result) {
    const ringproof_puzzle *handle = check->handle;
    Adviser adviser = {check, &handle->puzzle, result,
                       .scratch = {.error = result->pool.error, .limit = check->job.max_memory}};
    bool ok = warn_of_walls(handle, result) && explain_ways(&adviser);
    pool_free(&adviser.scratch);
    return ok;
}
