#include "items/order/search.h"

/* Leaves the situation after a visit's move, settled, and returns its number in `seen`. */
static uint32_t arrive(Player *player, Manner manner, Intern *seen, Visit visit, Word *situation) {
    if (visit.from != NO_VISIT) {
        memcpy(situation, intern_key(seen, visit.from), player->size);
        situation_move(player, situation, visit.move);
    }
    uint32_t number = situation_settle(player, manner, situation)
                          ? intern_add(seen, situation, player->size)
                          : INTERN_NONE;
    player_check(player, number != INTERN_NONE);
    return number;
}

bool tour_begin(Pool *pool, Player *player, Manner manner, const Word *start, Tour *tour) {
    *tour = (Tour){player, pool, manner, situation_new(player, pool), .seen.pool = pool};
    if (tour->situation && start)
        memcpy(tour->situation, start, player->size);
    return player_check(player,
                        tour->situation && PUSH(pool, tour->now, (Visit){.from = NO_VISIT}));
}

bool tour_next(Tour *tour) {
    Player *player = tour->player;
    while (!player->failed && (tour->tried < tour->now.count || tour->later.count > 0)) {
        if (tour->tried == tour->now.count) {
            Visits done = tour->now;
            tour->now = tour->later;
            tour->later = done;
            tour->later.count = tour->tried = 0;
        }
        Visit visit = tour->now.items[tour->tried++];
        uint32_t number = arrive(player, tour->manner, &tour->seen, visit, tour->situation);
        if (number != tour->visits.count)
            continue;
        bool ok = PUSH(tour->pool, tour->visits, visit);
        for (size_t i = 0; ok && i < player->moves.count; i++) {
            Move move = player->moves.items[i];
            Visits *queue = move.is_choice ? &tour->later : &tour->now;
            /* The player would give up before coming to the end of a longer queue. */
            ok = move.stays || queue->count >= player->limit ||
                 PUSH(tour->pool, *queue, (Visit){number, move, visit.choices + move.is_choice});
        }
        return player_check(player, ok);
    }
    return false;
}

bool tour_way(const Tour *tour, uint32_t visit, Moves *moves) {
    const Visit *visits = tour->visits.items;
    size_t count = 0;
    for (uint32_t at = visit; at != 0; at = visits[at].from)
        count++;
    moves->count = 0;
    if (!player_check(tour->player, RESERVE(tour->player->pool, *moves, count)))
        return false;
    moves->count = count;
    for (uint32_t at = visit; count > 0; at = visits[at].from)
        moves->items[--count] = visits[at].move;
    return true;
}

/* Depth first. No choice can be undone, so a situation that is met again has been searched to the
 * end, and those that are not on the way to a win are lost. */
bool verdicts_win(Verdicts *verdicts, const Word *situation) {
    Player *player = verdicts->player;
    Pool *pool = player->pool;
    if (!verdicts->situation && !(verdicts->situation = situation_new(player, pool)))
        return false;
    memcpy(verdicts->situation, situation, player->size);
    verdicts->stack.count = 0;
    bool ok = PUSH(pool, verdicts->stack, (Visit){.from = NO_VISIT});
    while (ok && verdicts->stack.count > 0) {
        Visit visit = verdicts->stack.items[--verdicts->stack.count];
        uint32_t number = arrive(player, (Manner){0}, &verdicts->seen, visit, verdicts->situation);
        if (number == verdicts->wins.count) {
            ok = PUSH(pool, verdicts->wins, player->wins) &&
                 PUSH(pool, verdicts->parents, visit.from);
            for (size_t i = 0; ok && i < player->moves.count; i++)
                ok = player->moves.items[i].stays ||
                     PUSH(pool, verdicts->stack, (Visit){number, .move = player->moves.items[i]});
        }
        ok &= !player->failed;
        if (ok && verdicts->wins.items[number]) {
            for (uint32_t at = visit.from; at != NO_VISIT; at = verdicts->parents.items[at])
                verdicts->wins.items[at] = true;
            return true;
        }
    }
    player_check(player, ok);
    return false;
}
