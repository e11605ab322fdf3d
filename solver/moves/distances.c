#include "solver/moves/distances.h"

#include "puzzles/states/coset.h"
#include "support/groups.h"
#include "support/numbers.h"

#include <assert.h>
#include <string.h>

#define UNSEEN UINT32_MAX
enum { NO_RING = -1, STATES_PER_REPORT = 1 << 16 };

static bool move_turns(const Puzzle *puzzle, int move, int ring) {
    return move_steps(puzzle, move)[ring] % puzzle->rings[ring].positions != 0;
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

/* Stops short once there are too many states to search. */
static bool gather_linkage(Pool *pool, const Puzzle *puzzle, const uint32_t *labels, uint32_t label,
                           Linkage *linkage) {
    *linkage = (Linkage){.states = 1};
    for (int ring = 0; ring < puzzle->ring_count; ring++) {
        FreeRing free = {ring, puzzle->rings[ring].positions, coset_stride(puzzle, ring),
                         linkage->states};
        if (labels[ring] != label || free.stride == free.positions)
            continue;
        uint64_t states = (uint64_t)linkage->states * (free.positions / free.stride);
        linkage->states = MIN(states, MOST_SEARCHED + 1);
        if (states > MOST_SEARCHED)
            return true;
        if (!PUSH(pool, linkage->free, free))
            return false;
    }
    for (int move = 0; move < puzzle->controls.move_count; move++) {
        int first = first_turned(puzzle, move);
        if (first == NO_RING || labels[first] != label)
            continue;
        LinkedMove linked = {.move = move};
        for (size_t i = 0; i < linkage->free.count; i++) {
            const FreeRing *free = &linkage->free.items[i];
            linked.steps[i] = wrap(move_steps(puzzle, move)[free->ring], free->positions);
        }
        if (!PUSH(pool, linkage->moves, linked))
            return false;
    }
    return true;
}

/* The positions of a linkage's free rings. */
typedef struct {
    Position at[MOST_FREE_RINGS];
} Setting;

static Setting setting_of(const Linkage *linkage, const Position *state) {
    Setting setting = {{0}};
    for (size_t i = 0; i < linkage->free.count; i++)
        setting.at[i] = state[linkage->free.items[i].ring];
    return setting;
}

static uint32_t number_of(const Linkage *linkage, const Setting *setting) {
    uint32_t number = 0;
    for (size_t i = 0; i < linkage->free.count; i++)
        number += setting->at[i] / linkage->free.items[i].stride * linkage->free.items[i].weight;
    return number;
}

/* Each row of the basis sets one digit, and leaves those before it alone. */
static Setting setting_numbered(const Puzzle *puzzle, const Linkage *linkage, uint32_t number) {
    const FreeRing *free = linkage->free.items;
    Setting setting = setting_of(linkage, puzzle->controls.initial);
    for (size_t i = 0; i < linkage->free.count; i++) {
        uint32_t choices = free[i].positions / free[i].stride;
        uint32_t times = number % choices + choices - setting.at[i] / free[i].stride;
        const Position *row = coset_row(puzzle, free[i].ring);
        number /= choices;
        for (size_t j = i; j < linkage->free.count; j++)
            if (row[free[j].ring] != 0)
                setting.at[j] = (setting.at[j] + times * row[free[j].ring]) % free[j].positions;
    }
    return setting;
}

static Setting after(const Linkage *linkage, Setting setting, const LinkedMove *move,
                     int64_t times) {
    for (size_t i = 0; i < linkage->free.count; i++)
        if (move->steps[i] != 0)
            setting.at[i] =
                wrap(setting.at[i] + times * move->steps[i], linkage->free.items[i].positions);
    return setting;
}

/* The number of the state one move on. This is the search's inner loop, so it avoids dividing. */
static uint32_t neighbor(const Linkage *linkage, const Setting *from, const LinkedMove *move,
                         bool back) {
    uint32_t number = 0;
    for (size_t i = 0; i < linkage->free.count; i++) {
        const FreeRing *free = &linkage->free.items[i];
        int at = from->at[i] + (back ? free->positions - move->steps[i] : move->steps[i]);
        at -= at >= free->positions ? free->positions : 0;
        number += (free->stride > 1 ? at / free->stride : at) * free->weight;
    }
    return number;
}

static void spread(const Puzzle *puzzle, Linkage *linkage, Job *job, uint32_t *queue) {
    uint32_t *distances = linkage->distances;
    memset(distances, 0xff, linkage->states * sizeof *distances);
    Setting initial = setting_of(linkage, puzzle->controls.initial);
    queue[0] = number_of(linkage, &initial);
    distances[queue[0]] = 0;
    for (uint32_t head = 0, tail = 1; head < tail && tail < linkage->states; head++) {
        Setting from = setting_numbered(puzzle, linkage, queue[head]);
        for (size_t i = 0; i < 2 * linkage->moves.count; i++) {
            uint32_t number = neighbor(linkage, &from, &linkage->moves.items[i / 2], i % 2);
            if (distances[number] == UNSEEN) {
                distances[number] = distances[queue[head]] + 1;
                queue[tail++] = number;
            }
        }
        if ((head + 1) % STATES_PER_REPORT == 0 && !job_advance(job, STATES_PER_REPORT))
            return;
    }
}

bool distances_search(Pool *pool, const Puzzle *puzzle, Job *job, Distances *distances) {
    *distances = (Distances){0};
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
        if (!(linkage->distances = NEW(pool, uint32_t, linkage->states)))
            return false;
        spread(puzzle, linkage, job, queue);
    }
    pool_drop(pool, queue);
    return distances->known = job_end(job, pool->error);
}

static uint32_t distance_of(const Linkage *linkage, Setting setting) {
    return linkage->distances[number_of(linkage, &setting)];
}

uint32_t distance_to(const Distances *distances, const Position *state) {
    assert(distances->known);
    uint32_t sum = 0;
    for (size_t i = 0; i < distances->linkages.count; i++) {
        const Linkage *linkage = &distances->linkages.items[i];
        sum += distance_of(linkage, setting_of(linkage, state));
    }
    return sum;
}

/* How often a shortest sequence to `setting` can make this move, in this direction. */
static int most_times(const Linkage *linkage, Setting setting, const LinkedMove *move, int sign) {
    int distance = (int)distance_of(linkage, setting);
    int can = 0, cannot = distance + 1;
    while (cannot - can > 1) {
        int times = (can + cannot) / 2;
        Setting before = after(linkage, setting, move, (int64_t)-sign * times);
        *((int)distance_of(linkage, before) == distance - times ? &can : &cannot) = times;
    }
    return can;
}

/* Moves commute, so one that is no help now will be none later, and one pass is enough. */
void distances_sequence(const Distances *distances, const Position *state, int *times) {
    for (size_t i = 0; i < distances->linkages.count; i++) {
        const Linkage *linkage = &distances->linkages.items[i];
        Setting setting = setting_of(linkage, state);
        for (size_t j = 0; j < linkage->moves.count; j++) {
            const LinkedMove *move = &linkage->moves.items[j];
            int forwards = most_times(linkage, setting, move, 1);
            times[move->move] = forwards ? forwards : -most_times(linkage, setting, move, -1);
            setting = after(linkage, setting, move, -times[move->move]);
        }
    }
}
