#include "author/rate/player.h"

#include "author/rate/choices.h"
#include "author/rate/view.h"
#include "support/random.h"

typedef struct {
    PlayerView view;
    Choices choices;
    StateSet left[MAX_RINGS + 1]; /* by place: what the rings before it leave of the choices */
    Effort *effort;
    EffortLimits limits;
    uint64_t tries;
    Random random;
} Player;

static int positions_at(const Player *player, int place) {
    return player->view.maze->layers[player->view.layers[place]].positions;
}

static StateSet left_after(const Player *player, int place, int position) {
    StateSet left = player->left[place];
    return left == SET_ALL ? left : set_rest(&player->choices.space, left, position);
}

static void turn(Player *player, int place, int position) {
    player->tries++;
    player->left[place + 1] = left_after(player, place, position);
    view_turn(&player->view, place, position);
}

/* The positions that a ring can take. */
static int list_choices(const Player *player, int place, Position *choices) {
    int count = 0;
    for (int position = 0; position < positions_at(player, place); position++)
        if (left_after(player, place, position) != SET_EMPTY)
            choices[count++] = position;
    return count;
}

static bool begin(Pool *pool, const Puzzle *puzzle, const Maze *maze, Player *player) {
    *player->effort = (Effort){0};
    if (!view_init(pool, puzzle, maze, &player->view) ||
        !choices_find(pool, puzzle, &player->view.order, &player->choices))
        return false;
    player->left[0] = player->choices.all;
    for (int place = 0; place < player->view.order.count; place++) {
        Position choices[MAX_POSITIONS];
        player->effort->plain_effort += (list_choices(player, place, choices) + 1) / 2.0;
        player->left[place + 1] =
            left_after(player, place, puzzle->controls.initial[player->view.order.rings[place]]);
    }
    return true;
}

static bool may_go_on(const Player *player) {
    return player->tries <= player->limits.most_tries &&
           player->effort->solutions <= player->limits.most_solutions;
}

static Sight look(Player *player) {
    const PlayerView *view = &player->view;
    Sight sight = view_look(&player->view);
    if (sight != SIGHT_GOAL || player->effort->solutions++ > 0)
        return sight;
    for (int place = 0; place < view->order.count; place++) {
        int position = MAX(view->positions[view->layers[place]], 0);
        while ((player->left[place + 1] = left_after(player, place, position)) == SET_EMPTY)
            position++;
        player->effort->example[view->order.rings[place]] = position;
    }
    return sight;
}

typedef struct {
    bool solves;
    double tries; /* until it does, on average; or until all has failed */
} Prospect;

/* What lies ahead once the first `place` rings are set. */
static Prospect explore(Player *player, int place) {
    Sight sight = look(player);
    if (sight != SIGHT_LEADS_ON)
        return (Prospect){sight == SIGHT_GOAL, 0};

    int good = 0;
    double sums[2] = {0}; /* of the branches that fail, and of those that solve */
    for (int position = 0; position < positions_at(player, place) && may_go_on(player);
         position++) {
        if (left_after(player, place, position) == SET_EMPTY)
            continue;
        turn(player, place, position);
        Prospect ahead = explore(player, place + 1);
        good += ahead.solves;
        sums[ahead.solves] += player->choices.costs[place] + ahead.tries;
    }
    view_turn(&player->view, place, -1);
    player->effort->decoys[player->view.order.rings[place]] += good == 0 && place > 0;
    /* A failing branch comes before all the good ones with a chance of 1 in good + 1. */
    return (Prospect){good > 0, sums[false] / (good + 1) + (good > 0 ? sums[true] / good : 0)};
}

bool effort_measure(Pool *pool, const Puzzle *puzzle, const Maze *maze, EffortLimits limits,
                    Effort *effort) {
    SCOPED Pool scratch = pool_scratch(pool);
    Player player = {.effort = effort, .limits = limits};
    bool ok = begin(&scratch, puzzle, maze, &player);
    if (ok) {
        Prospect all = explore(&player, 0);
        effort->effort = all.tries;
        effort->solvable = all.solves;
        effort->complete = may_go_on(&player);
    }
    return ok;
}

static bool play(Player *player, int place, Position (*orders)[MAX_POSITIONS]) {
    Sight sight = look(player);
    if (sight != SIGHT_LEADS_ON)
        return sight == SIGHT_GOAL;

    Position *untried = orders[place];
    int left = list_choices(player, place, untried);
    bool solved = false;
    for (; !solved && left > 0 && may_go_on(player); left--) {
        Position *pick = &untried[random_below(&player->random, left)];
        player->effort->effort += player->choices.costs[place];
        turn(player, place, *pick);
        *pick = untried[left - 1];
        solved = play(player, place + 1, orders);
    }
    view_turn(&player->view, place, -1);
    player->effort->decoys[player->view.order.rings[place]] += !solved && place > 0;
    return solved;
}

bool effort_sample(Pool *pool, const Puzzle *puzzle, const Maze *maze, uint64_t most_tries,
                   Effort *effort) {
    enum { MOST_PLAYERS = 1000 };
    SCOPED Pool scratch = pool_scratch(pool);
    Player player = {.effort = effort, .limits = {most_tries, UINT64_MAX}, .random = {1}};
    Position(*orders)[MAX_POSITIONS] = pool_alloc(&scratch, puzzle->ring_count, sizeof *orders);
    bool ok = orders && begin(&scratch, puzzle, maze, &player);
    uint64_t players = 0;
    while (ok && players < MOST_PLAYERS && play(&player, 0, orders))
        players++;

    /* The tries of a player who was cut short count too, or the mean would favour the lucky. */
    effort->solvable = effort->complete = players > 0;
    effort->effort /= (double)MAX(players, 1);
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        effort->decoys[ring] = (effort->decoys[ring] + players / 2) / MAX(players, 1);
    return ok;
}

bool effort_plain(Pool *pool, const Puzzle *puzzle, const Maze *maze, Effort *effort) {
    SCOPED Pool scratch = pool_scratch(pool);
    return begin(&scratch, puzzle, maze, &(Player){.effort = effort});
}

double effort_difficulty(const Effort *effort) {
    if (effort->effort <= effort->plain_effort)
        return 1;
    return MIN(1 + log2(effort->effort / effort->plain_effort), 5);
}
