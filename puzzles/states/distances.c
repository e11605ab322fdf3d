#include "puzzles/states/distances.h"

#include "puzzles/states/coset.h"
#include "support/groups.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { NO_RING = -1, STATES_PER_REPORT = 1 << 12, STOPPED = 1 << 30 };

/* A whole turn is no turn, unless a stop forbids it. */
static bool move_turns(const Puzzle *puzzle, int move, int ring) {
    int steps = move_steps(puzzle, move)[ring];
    return (puzzle->rings[ring].has_stops ? steps : steps % puzzle->rings[ring].positions) != 0;
}

static int first_turned(const Puzzle *puzzle, int move) {
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        if (move_turns(puzzle, move, ring))
            return ring;
    return NO_RING;
}

/* Labels each ring with the first of its linkage. */
static void label_linkages(const Puzzle *puzzle, uint32_t *labels) {
    groups_reset(labels, puzzle->ring_count);
    for (int move = 0; move < puzzle->controls.move_count; move++)
        for (int ring = 0, first = first_turned(puzzle, move); ring < puzzle->ring_count; ring++)
            if (move_turns(puzzle, move, ring))
                groups_join(labels, first, ring);
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        labels[ring] = groups_root(labels, ring);
}

static uint32_t values_of(const Digit *digit) {
    return (digit->travel.length + digit->stride - 1) / digit->stride;
}

/* Stops short once there are too many states to search. */
static bool gather_linkage(Pool *pool, const Puzzle *puzzle, const uint32_t *labels, uint32_t label,
                           Linkage *linkage) {
    *linkage = (Linkage){.states = 1};
    for (int i = 0; i < puzzle->ring_count; i++) {
        const Ring *ring = &puzzle->rings[i];
        Digit digit = {i,
                       ring->positions,
                       coset_stride(puzzle, i),
                       ring->has_stops,
                       ring_travel(ring),
                       linkage->states};
        if (labels[i] != label || ring->is_free ||
            (digit.stride == digit.positions && !digit.has_stops))
            continue;
        uint64_t states = linkage->digits.count == MOST_DIGITS
                              ? UINT64_MAX
                              : (uint64_t)linkage->states * values_of(&digit);
        linkage->states = MIN(states, MOST_SEARCHED + 1);
        linkage->has_stops |= digit.has_stops;
        if (states > MOST_SEARCHED)
            return true;
        if (!PUSH(pool, linkage->digits, digit))
            return false;
    }
    for (int move = 0; move < puzzle->controls.move_count; move++) {
        int first = first_turned(puzzle, move);
        if (first == NO_RING || labels[first] != label)
            continue;
        LinkedMove linked = {.move = move};
        for (size_t i = 0; i < linkage->digits.count; i++) {
            const Digit *digit = &linkage->digits.items[i];
            int steps = move_steps(puzzle, move)[digit->ring];
            linked.steps[i] = digit->has_stops ? steps : steps % digit->positions;
        }
        if (!PUSH(pool, linkage->moves, linked))
            return false;
    }
    return true;
}

/* By digit: how many steps its ring stands past the first of its travel. */
typedef struct {
    Position at[MOST_DIGITS];
} Setting;

static Setting setting_of(const Linkage *linkage, const Position *state) {
    Setting setting = {{0}};
    for (size_t i = 0; i < linkage->digits.count; i++) {
        const Digit *digit = &linkage->digits.items[i];
        setting.at[i] = wrap(state[digit->ring] - digit->travel.first, digit->positions);
    }
    return setting;
}

static uint32_t number_of(const Linkage *linkage, const Setting *setting) {
    uint32_t number = 0;
    for (size_t i = 0; i < linkage->digits.count; i++)
        number +=
            setting->at[i] / linkage->digits.items[i].stride * linkage->digits.items[i].weight;
    return number;
}

/* Each row of the basis sets one digit, and leaves those before it alone. */
static Setting setting_numbered(const Puzzle *puzzle, const Linkage *linkage, Setting setting,
                                uint32_t number) {
    const Digit *digits = linkage->digits.items;
    for (size_t i = 0; i < linkage->digits.count; i++) {
        uint32_t values = values_of(&digits[i]);
        uint32_t times = number % values + digits[i].positions / digits[i].stride -
                         setting.at[i] / digits[i].stride;
        const Position *row = coset_row(puzzle, digits[i].ring);
        number /= values;
        for (size_t j = i; j < linkage->digits.count; j++)
            if (row[digits[j].ring] != 0)
                setting.at[j] = (setting.at[j] + times * row[digits[j].ring]) % digits[j].positions;
    }
    return setting;
}

/* False if a stop is in the way. */
static bool make_move(const Linkage *linkage, const LinkedMove *move, int64_t times,
                      Setting *setting) {
    for (size_t i = 0; i < linkage->digits.count; i++) {
        const Digit *digit = &linkage->digits.items[i];
        int64_t at = setting->at[i] + times * move->steps[i];
        if (digit->has_stops && (at < 0 || at >= digit->travel.length))
            return false;
        setting->at[i] = wrap(at, digit->positions);
    }
    return true;
}

/* Each move in each direction that it has. The steps lie digit by digit, so that the search's inner
 * loop goes through many moves at once. */
typedef struct {
    int count;
    int *steps;
} Turns;

static bool turns_of(Pool *pool, const Linkage *linkage, bool is_one_way, Turns *turns) {
    int ways = is_one_way ? 1 : 2;
    turns->count = ways * (int)linkage->moves.count;
    int *steps = turns->steps = NEW(pool, int, linkage->digits.count * turns->count);
    for (size_t digit = 0; steps && digit < linkage->digits.count; digit++)
        for (int i = 0; i < turns->count; i++)
            *steps++ = (i % ways ? -1 : 1) * linkage->moves.items[i / ways].steps[digit];
    return turns->steps != NULL;
}

static inline void add_digit(Digit digit, int stride, int before, const int *steps, int count,
                             uint32_t *restrict numbers) {
    uint32_t at_stop = digit.has_stops ? STOPPED : 0;
    for (int turn = 0; turn < count; turn++) {
        int at = before + steps[turn];
        uint32_t stopped = at_stop * ((unsigned)at >= digit.travel.length);
        at += ((at < 0) - (at >= digit.positions)) * digit.positions;
        numbers[turn] = (numbers[turn] + (stopped == 0) * (at / stride) * digit.weight) | stopped;
    }
}

/* The number of the state that each turn leads to; at a stop it is STOPPED or more. */
static void find_neighbors(const Linkage *linkage, Turns turns, const Setting *from,
                           uint32_t *numbers) {
    memset(numbers, 0, turns.count * sizeof *numbers);
    for (size_t i = 0; i < linkage->digits.count; i++) {
        Digit digit = linkage->digits.items[i];
        const int *steps = turns.steps + i * turns.count;
        if (digit.stride == 1) /* as most are; without the division the loop is vectorised */
            add_digit(digit, 1, from->at[i], steps, turns.count, numbers);
        else
            add_digit(digit, digit.stride, from->at[i], steps, turns.count, numbers);
    }
}

static void spread(const Puzzle *puzzle, Linkage *linkage, Turns turns, Job *job, uint32_t *queue) {
    uint32_t *distances = linkage->distances;
    memset(distances, 0xff, linkage->states * sizeof *distances);
    Setting initial = setting_of(linkage, puzzle->controls.initial);
    queue[0] = number_of(linkage, &initial);
    distances[queue[0]] = 0;
    for (uint32_t head = 0, tail = 1; head < tail && tail < linkage->states; head++) {
        Setting from = setting_numbered(puzzle, linkage, initial, queue[head]);
        uint32_t numbers[2 * MAX_MOVES];
        find_neighbors(linkage, turns, &from, numbers);
        for (int turn = 0; turn < turns.count; turn++)
            if (numbers[turn] < STOPPED && distances[numbers[turn]] == UNREACHED_STATE) {
                distances[numbers[turn]] = distances[queue[head]] + 1;
                queue[tail++] = numbers[turn];
            }
        if ((head + 1) % STATES_PER_REPORT == 0 && !job_advance(job, STATES_PER_REPORT))
            return;
    }
}

bool distances_search(Pool *pool, const Puzzle *puzzle, Job *job, Distances *distances) {
    *distances = (Distances){.is_one_way = puzzle->controls.is_one_way};
    uint32_t labels[MAX_RINGS];
    label_linkages(puzzle, labels);
    uint64_t states = 0, steps = 0;
    for (int label = 0; label < puzzle->ring_count; label++) {
        Linkage linkage;
        if (!gather_linkage(pool, puzzle, labels, label, &linkage) ||
            (linkage.states > 1 && !PUSH(pool, distances->linkages, linkage)))
            return false;
        states += linkage.states > 1 ? linkage.states : 0;
        steps += linkage.states * linkage.moves.count;
    }
    if (states > MOST_SEARCHED || steps > MOST_SEARCH_STEPS)
        return true;

    uint32_t *queue = NEW(pool, uint32_t, states);
    if (!queue)
        return false;
    job_begin(job, "moves", MAX(states, 1));
    for (size_t i = 0; i < distances->linkages.count; i++) {
        Linkage *linkage = &distances->linkages.items[i];
        Turns turns;
        if (!(linkage->distances = NEW(pool, uint32_t, linkage->states)) ||
            !turns_of(pool, linkage, distances->is_one_way, &turns))
            return false;
        spread(puzzle, linkage, turns, job, queue);
        pool_drop(pool, turns.steps);
    }
    pool_drop(pool, queue);
    return distances->known = job_end(job, pool->error);
}

static uint32_t distance_of(const Linkage *linkage, Setting setting) {
    return linkage->distances[number_of(linkage, &setting)];
}

uint32_t distance_to(const Distances *distances, const Position *state) {
    assert(distances->known);
    uint64_t sum = 0;
    for (size_t i = 0; i < distances->linkages.count; i++) {
        const Linkage *linkage = &distances->linkages.items[i];
        for (const Digit *digit = linkage->digits.items;
             digit < linkage->digits.items + linkage->digits.count; digit++)
            if (digit_value(digit, state[digit->ring]) < 0)
                return UNREACHED_STATE;
        sum += distance_of(linkage, setting_of(linkage, state));
    }
    return MIN(sum, UNREACHED_STATE);
}

/* How often a shortest sequence to `setting` can end with this move, in this direction. */
static int most_times(const Linkage *linkage, Setting setting, const LinkedMove *move, int sign) {
    int distance = (int)distance_of(linkage, setting);
    int can = 0, cannot = distance + 1;
    while (cannot - can > 1) {
        int times = (can + cannot) / 2;
        Setting before = setting;
        bool is_shortest = make_move(linkage, move, (int64_t)-sign * times, &before) &&
                           distance_of(linkage, before) == (uint32_t)(distance - times);
        *(is_shortest ? &can : &cannot) = times;
    }
    return can;
}

/* From the last move to the first. Without stops moves commute, so one that is no help now will be
 * none later, and one pass over them is enough. */
static bool undo_moves(Pool *pool, const Linkage *linkage, bool is_one_way, Setting setting,
                       MoveRuns *runs) {
    for (size_t i = 0; distance_of(linkage, setting) > 0; i = (i + 1) % linkage->moves.count) {
        const LinkedMove *move = &linkage->moves.items[i];
        int times = most_times(linkage, setting, move, 1);
        if (times == 0 && !is_one_way)
            times = -most_times(linkage, setting, move, -1);
        make_move(linkage, move, -times, &setting);
        if (times != 0 && !PUSH(pool, *runs, (MoveRun){move->move, times}))
            return false;
    }
    return true;
}

static int by_move(const void *a, const void *b) {
    return COMPARE(((const MoveRun *)a)->move, ((const MoveRun *)b)->move);
}

bool distances_sequence(Pool *pool, const Distances *distances, const Position *state,
                        MoveRuns *runs) {
    *runs = (MoveRuns){0};
    bool is_ordered = false;
    for (size_t i = distances->linkages.count; i-- > 0;) {
        const Linkage *linkage = &distances->linkages.items[i];
        is_ordered |= linkage->has_stops;
        if (!undo_moves(pool, linkage, distances->is_one_way, setting_of(linkage, state), runs))
            return false;
    }
    for (size_t i = 0; i < runs->count / 2; i++) {
        MoveRun later = runs->items[i];
        runs->items[i] = runs->items[runs->count - 1 - i];
        runs->items[runs->count - 1 - i] = later;
    }
    if (!is_ordered && runs->count > 0)
        qsort(runs->items, runs->count, sizeof(MoveRun), by_move);
    return true;
}
