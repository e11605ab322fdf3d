#include "items/order/actions.h"

#include "items/obstacles.h"
#include "items/order/trap.h"
#include "support/numbers.h"

#define NEVER UINT32_MAX

typedef LIST(ringproof_action) Actions;

/* What a replay writes down. */
typedef struct {
    Pool *pool;
    Actions actions;
    uint32_t *rounds; /* by slot: when it is taken, or NEVER; may be NULL */
} Record;

/* What a tour of all orders finds. */
typedef struct {
    uint32_t *rounds; /* by slot: the earliest in which it is taken, or NEVER */
    /* The fewest choices that win; or if none do, those that end with the most items. */
    Order best;
} Survey;

static uint32_t *new_rounds(Player *player) {
    uint32_t *rounds = NEW(player->pool, uint32_t, player->logic->slot_count);
    if (player_check(player, rounds != NULL))
        for (uint32_t slot = 0; slot < player->logic->slot_count; slot++)
            rounds[slot] = NEVER;
    return rounds;
}

/* Returns the round after the last settling, which began in round `first`. */
static uint32_t note_rounds(const Player *player, uint32_t first, uint32_t *rounds) {
    for (size_t i = 0; rounds && i < player->takes.count; i++) {
        Take take = player->takes.items[i];
        rounds[take.slot] = MIN(rounds[take.slot], first + take.round);
    }
    return first + player->rounds;
}

static bool survey_from(Player *player, const Word *start, Survey *survey) {
    SCOPED Pool scratch = pool_scratch(player->pool);
    LIST(uint32_t) ends = {0}; /* by visit: the round after it */
    uint32_t best = 0, best_score = 0;
    Tour tour;
    *survey = (Survey){.rounds = new_rounds(player)};
    if (!survey->rounds || !tour_begin(&scratch, player, (Manner){0}, start, &tour))
        return false;
    while (tour_next(&tour)) {
        uint32_t from = tour.visits.items[tour_latest(&tour)].from;
        uint32_t end =
            note_rounds(player, from < ends.count ? ends.items[from] : 0, survey->rounds);
        player_check(player, PUSH(&scratch, ends, end));
        uint32_t score = 1 + situation_count_taken(player, tour.situation); /* 0 if play goes on */
        for (size_t i = 0; i < player->moves.count; i++)
            score *= player->moves.items[i].stays;
        score = player->wins ? UINT32_MAX : score;
        best = score > best_score ? tour_latest(&tour) : best;
        best_score = MAX(best_score, score);
    }
    return !player->failed && tour_way(&tour, best, &survey->best.moves);
}

/* Without the number that keeps the places of a maze apart. */
static const char *place_words(Pool *pool, const World *world, uint32_t name) {
    const char *words = world->strings[name], *mark = strrchr(words, '#');
    return mark ? pool_format(pool, "%.*s", (int)(mark - words) - 1, words) : words;
}

static bool note_take(Record *record, const World *world, uint32_t slot) {
    ringproof_find find = world_find(world, slot);
    return PUSH(record->pool, record->actions,
                (ringproof_action){RINGPROOF_TAKE, find.item, NULL, find.place,
                                   world->slots.items[slot].source.line});
}

static bool note_move(Record *record, const World *world, Move move) {
    if (move.kind == RINGPROOF_TAKE)
        return note_take(record, world, move.index);
    if (!move.is_choice)
        return true;
    const Passage *passage = &world->passages.items[move.index];
    ringproof_action action = {move.kind, NULL, place_words(record->pool, world, passage->from),
                               place_words(record->pool, world, passage->to), passage->source.line};
    if (move.kind == RINGPROOF_UNLOCK) {
        Lock lock = passage_lock(world, passage);
        Text text = {0};
        requirement_write(&text, &world->names, &(Requirement){&lock, 1, 1});
        if (!(action.items = text_keep(&text, record->pool)))
            return false;
    }
    return action.from && action.place && PUSH(record->pool, record->actions, action);
}

static bool is_offered(const Player *player, Move move) {
    for (size_t i = 0; i < player->moves.count; i++) {
        Move other = player->moves.items[i];
        if (other.kind == move.kind && other.index == move.index && other.place == move.place)
            return true;
    }
    return false;
}

/* False if a move cannot be made. It settles after the last move only if it `plays_on`. `record`
 * may be NULL. */
static bool replay(Player *player, const Order *order, bool plays_on, Word *situation,
                   Record *record) {
    const World *world = player->logic->world;
    memset(situation, 0, player->size);
    situation[0] = player->logic->goal_nodes[world->start];
    uint32_t round = 0;
    for (size_t i = 0; i < order->moves.count + plays_on; i++) {
        if (!situation_settle(player, order->manner, situation))
            return false;
        round = note_rounds(player, round, record ? record->rounds : NULL);
        for (size_t j = 0; record && j < player->takes.count; j++)
            player_check(player, note_take(record, world, player->takes.items[j].slot));
        if (i == order->moves.count)
            break;
        if (!is_offered(player, order->moves.items[i]))
            return false;
        player_check(player, !record || note_move(record, world, order->moves.items[i]));
        situation_move(player, situation, order->moves.items[i]);
    }
    return !player->failed;
}

static bool write_down(Player *player, const Order *order, bool plays_on, Word *situation,
                       Record *record) {
    player->looks = 0;
    return replay(player, order, plays_on, situation, record) ||
           (!player->failed &&
            FAIL(player->pool->error, RINGPROOF_INTERNAL,
                 (Source){.file = player->logic->world->file},
                 "the order of play does not replay; this is a bug in ringproof"));
}

/* Skips each slot that the same choices win without. That only shortens the list, so it stops well
 * short of the limit. */
static bool cull(Player *player, Order *win, Word *situation) {
    Word *skipped = win->manner.skipped = situation_new(player, player->pool);
    bool is_by_touch = player->logic->world->touched_at != NULL;
    player->looks = 0;
    for (uint32_t slot = player->logic->slot_count; skipped && slot-- > 0;) {
        set_put(skipped, slot, true);
        if (is_by_touch || player_needs(player, slot))
            set_put(skipped, slot,
                    player->looks < player->limit / 2 &&
                        replay(player, win, true, situation, NULL) && player->wins);
    }
    return !player->failed;
}

/* Rounds in which nothing is taken are left out. */
static bool sort_into_spheres(Pool *pool, const Logic *logic, const uint32_t *rounds,
                              Playthrough *playthrough) {
    for (uint32_t slot = 0; slot < logic->slot_count; slot++) {
        if (rounds[slot] == NEVER)
            continue;
        while (playthrough->spheres.count <= rounds[slot])
            if (!PUSH(pool, playthrough->spheres, (Sphere){0}))
                return false;
        if (!PUSH(pool, playthrough->spheres.items[rounds[slot]], slot))
            return false;
    }
    size_t kept = 0;
    for (size_t i = 0; i < playthrough->spheres.count; i++)
        if (playthrough->spheres.items[i].count > 0)
            playthrough->spheres.items[kept++] = playthrough->spheres.items[i];
    playthrough->spheres.count = kept;
    return true;
}

static bool list_stranded(Pool *pool, Player *player, const Survey *whole, const Word *lost,
                          ringproof_playthrough_data *data) {
    LIST(ringproof_find) stranded = {0};
    Survey rest;
    bool ok = survey_from(player, lost, &rest);
    for (uint32_t slot = 0; ok && slot < player->logic->slot_count; slot++)
        if (whole->rounds[slot] != NEVER && rest.rounds[slot] == NEVER && !set_has(lost, slot))
            ok = PUSH(pool, stranded, world_find(player->logic->world, slot));
    data->stranded = stranded.items;
    data->stranded_count = stranded.count;
    return ok;
}

/* What is out of reach even if nothing were spent is the better reason, since it holds for every
 * order. Otherwise the obstacles are those at the end of one order. */
static bool explain_loss(Player *player, Layout *layout, const Order *order, Word *situation,
                         Record *record, ringproof_playthrough_data *data) {
    const Logic *logic = player->logic;
    const World *world = logic->world;
    if (!layout_wins(layout))
        return obstacles_find(record->pool, layout, NULL, data);
    uint32_t *spent = NEW(player->pool, uint32_t, world_name_count(world));
    if (!spent || !write_down(player, order, true, situation, record))
        return false;
    for (uint32_t i = 0; i < world->locks.count; i++) {
        const Lock *lock = &world->locks.items[i];
        for (size_t j = 0; set_has(situation, lock_bit(logic, i + 1)) && j < lock->count; j++)
            spent[lock->items[j].name] += lock->items[j].count;
    }
    reach_forget(&layout->reach);
    situation_describe(player, situation, layout->reach.reached);
    return obstacles_find(record->pool, layout, spent, data);
}

bool actions_find(Pool *pool, const Logic *logic, bool all, Playthrough *playthrough,
                  ringproof_playthrough_data *data) {
    SCOPED Pool scratch = pool_scratch(pool);
    Layout layout;
    Player player;
    Outcome outcome;
    Survey survey;
    if (!layout_init(&scratch, logic, &layout) ||
        !player_init(&scratch, logic, layout.items, &player) ||
        !trap_find(&player, true, &outcome) || !survey_from(&player, NULL, &survey))
        return false;
    *playthrough = (Playthrough){.winnable = outcome.winnable};
    *data = (ringproof_playthrough_data){outcome.winnable, .culled = outcome.winnable && !all,
                                         .has_choices = true, .has_trap = outcome.has_trap};
    Word *situation = situation_new(&player, &scratch);
    Record win = {pool, .rounds = new_rounds(&player)}, trap = {.pool = pool};
    bool ok = situation && win.rounds;
    if (ok && outcome.has_trap)
        ok = list_stranded(pool, &player, &survey, outcome.lost, data) &&
             write_down(&player, &outcome.trap, false, situation, &trap);
    if (ok && outcome.winnable)
        ok = cull(&player, &survey.best, situation) &&
             write_down(&player, &survey.best, true, situation, &win);
    else if (ok)
        ok = explain_loss(&player, &layout, &survey.best, situation, &trap, data);
    data->win = win.actions.items;
    data->win_count = win.actions.count;
    data->trap = trap.actions.items;
    data->trap_count = trap.actions.count;
    return ok &&
           sort_into_spheres(pool, logic, data->culled ? win.rounds : survey.rounds, playthrough);
}
