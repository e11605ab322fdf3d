/* Think of a player who opens one reachable slot after another, each item being dealt only then.
 * What can be reached depends only on the hand, the number drawn of each kind, and the reachable
 * slots of a pile that are still shut are all alike. So the chance to win is a function of the
 * hand, and there are far fewer hands than layouts. A slot's odds are summed over the draws that
 * first make it reachable, or that win while it is still out of reach. */
#include "items/odds/exact.h"

#include <string.h>

#define NO_HAND INTERN_NONE
/* A few tenths of a second. Counted in words stored and nodes searched, so that every machine
 * makes the same choice. */
enum { MOST_WORK = 60000000, WORK_OF_A_DRAW = 32 };

typedef struct {
    bool won;
    double wins;    /* the chance to win from here */
    double arrives; /* the chance to come here, drawing always from the first pile that allows it */
} Hand;

/* A pile that is drawn from: one that is not settled. */
typedef struct {
    const Pile *pile;
    size_t first_kind, first_seat;
} Shoe;

typedef struct {
    Pool *pool;
    LIST(Shoe) shoes;
    size_t kind_count, seat_count;
    Layout layout;
    uint32_t *drawn; /* the hand being made */
    uint64_t work;

    Intern keys; /* each hand's draws by kind; a hand comes after all that lead to it */
    LIST(Hand) hands;
    LIST(bool) open;     /* by hand and seat: whether it is reachable; all are, once it has won */
    LIST(uint32_t) next; /* by hand and kind: where that draw leads, or NO_HAND */
    double *chances;     /* by cell */
} Counter;

static const uint32_t *draws_of(const Counter *counter, uint32_t hand, const Shoe *shoe) {
    return (const uint32_t *)intern_key(&counter->keys, hand) + shoe->first_kind;
}

static bool *open_of(const Counter *counter, uint32_t hand, const Shoe *shoe) {
    return &counter->open.items[hand * counter->seat_count + shoe->first_seat];
}

static uint32_t *next_of(const Counter *counter, uint32_t hand, const Shoe *shoe) {
    return &counter->next.items[hand * counter->kind_count + shoe->first_kind];
}

static size_t drawn_from(const Counter *counter, uint32_t hand, const Shoe *shoe) {
    const uint32_t *draws = draws_of(counter, hand, shoe);
    size_t total = 0;
    for (size_t kind = 0; kind < shoe->pile->kinds.count; kind++)
        total += draws[kind];
    return total;
}

static bool can_draw(const Counter *counter, uint32_t hand, const Shoe *shoe) {
    const bool *open = open_of(counter, hand, shoe);
    size_t reachable = 0;
    for (size_t seat = 0; seat < shoe->pile->slots.count; seat++)
        reachable += open[seat];
    return !counter->hands.items[hand].won && reachable > drawn_from(counter, hand, shoe);
}

static bool search_with(Counter *counter, uint32_t hand) {
    Layout *layout = &counter->layout;
    reach_begin(&layout->reach, &layout->graph, layout->logic->start);
    for (size_t i = 0; i < counter->shoes.count; i++) {
        const Shoe *shoe = &counter->shoes.items[i];
        const uint32_t *draws = draws_of(counter, hand, shoe);
        for (size_t kind = 0; kind < shoe->pile->kinds.count; kind++)
            kind_give((Kind){shoe->pile->kinds.items[kind].item, draws[kind]}, layout);
    }
    return reach_finish(&layout->reach, &layout->graph, layout->logic->goal);
}

/* The number of the hand in `drawn`, which is searched if it is new. NO_HAND on failure. */
static uint32_t add_hand(Counter *counter) {
    Pool *pool = counter->pool;
    counter->work += WORK_OF_A_DRAW + counter->kind_count;
    uint32_t hand =
        intern_add(&counter->keys, counter->drawn, (counter->kind_count + 1) * sizeof(uint32_t));
    if (hand == NO_HAND || hand < counter->hands.count)
        return hand;
    counter->work += counter->layout.graph.node_count;
    bool won = search_with(counter, hand);
    if (!PUSH(pool, counter->hands, (Hand){.won = won, .wins = won}) ||
        !RESERVE(pool, counter->open, counter->seat_count + 1) ||
        !RESERVE(pool, counter->next, counter->kind_count + 1))
        return NO_HAND;
    for (size_t i = 0; i < counter->shoes.count; i++) {
        const Pile *pile = counter->shoes.items[i].pile;
        for (size_t seat = 0; seat < pile->slots.count; seat++)
            counter->open.items[counter->open.count++] =
                won || layout_reached(&counter->layout, pile->slots.items[seat]);
    }
    for (size_t kind = 0; kind < counter->kind_count; kind++)
        counter->next.items[counter->next.count++] = NO_HAND;
    return hand;
}

static bool add_draws(Counter *counter, uint32_t hand, const Shoe *shoe) {
    uint32_t *draws = &counter->drawn[shoe->first_kind];
    for (size_t kind = 0; kind < shoe->pile->kinds.count && counter->work <= MOST_WORK; kind++) {
        if (draws[kind] == shoe->pile->kinds.items[kind].copies)
            continue;
        draws[kind]++;
        uint32_t next = add_hand(counter);
        draws[kind]--;
        if (next == NO_HAND)
            return false;
        next_of(counter, hand, shoe)[kind] = next;
    }
    return true;
}

static bool find_hands(Counter *counter) {
    if (add_hand(counter) == NO_HAND)
        return false;
    for (uint32_t hand = 0; hand < counter->hands.count && counter->work <= MOST_WORK; hand++) {
        memcpy(counter->drawn, intern_key(&counter->keys, hand), intern_size(&counter->keys, hand));
        for (size_t i = 0; i < counter->shoes.count; i++)
            if (can_draw(counter, hand, &counter->shoes.items[i]) &&
                !add_draws(counter, hand, &counter->shoes.items[i]))
                return false;
    }
    return true;
}

/* NULL if the hand has won or is stuck. */
static const Shoe *first_shoe(const Counter *counter, uint32_t hand) {
    for (size_t i = 0; i < counter->shoes.count; i++)
        if (can_draw(counter, hand, &counter->shoes.items[i]))
            return &counter->shoes.items[i];
    return NULL;
}

/* The chance that the next item of the pile is of this kind. `drawn` is the pile's total. */
static double draw_chance(const Counter *counter, uint32_t hand, const Shoe *shoe, size_t kind,
                          size_t drawn) {
    return (double)(shoe->pile->kinds.items[kind].copies - draws_of(counter, hand, shoe)[kind]) /
           (double)(shoe->pile->slots.count - drawn);
}

/* Adds, by kind, `weight` times the chance that a shut, reachable slot holds it and the game is
 * won. The order of opening cannot change that, so it is as if that slot were opened next. */
static void add_wins(const Counter *counter, uint32_t hand, const Shoe *shoe, double weight,
                     double *by_kind) {
    const Hand *hands = counter->hands.items;
    const uint32_t *next = next_of(counter, hand, shoe);
    size_t drawn = drawn_from(counter, hand, shoe);
    for (size_t kind = 0; kind < shoe->pile->kinds.count; kind++) {
        double wins = hands[next[kind] == NO_HAND ? hand : next[kind]].wins;
        by_kind[kind] += weight * wins * draw_chance(counter, hand, shoe, kind, drawn);
    }
}

static void weigh_wins(Counter *counter) {
    Hand *hands = counter->hands.items;
    for (uint32_t hand = (uint32_t)counter->hands.count; hand-- > 0;) {
        const Shoe *shoe = first_shoe(counter, hand);
        if (!shoe)
            continue;
        const uint32_t *next = next_of(counter, hand, shoe);
        size_t drawn = drawn_from(counter, hand, shoe);
        for (size_t kind = 0; kind < shoe->pile->kinds.count; kind++)
            if (next[kind] != NO_HAND)
                hands[hand].wins +=
                    hands[next[kind]].wins * draw_chance(counter, hand, shoe, kind, drawn);
    }
}

/* Credits the slots that a draw makes reachable. `from` is NO_HAND at the start. */
static void arrive(Counter *counter, uint32_t from, uint32_t hand, double chance) {
    counter->hands.items[hand].arrives += chance;
    for (size_t i = 0; i < counter->shoes.count; i++) {
        const Shoe *shoe = &counter->shoes.items[i];
        const bool *before = from == NO_HAND ? NULL : open_of(counter, from, shoe);
        const bool *now = open_of(counter, hand, shoe);
        for (size_t seat = 0; seat < shoe->pile->slots.count; seat++)
            if (now[seat] && !(before && before[seat]))
                add_wins(counter, hand, shoe, chance,
                         &counter->chances[pile_cells(shoe->pile, seat)]);
    }
}

static void weigh_cells(Counter *counter) {
    const Hand *hands = counter->hands.items;
    arrive(counter, NO_HAND, 0, 1 / hands[0].wins);
    for (uint32_t hand = 0; hand < counter->hands.count; hand++) {
        const Shoe *shoe = first_shoe(counter, hand);
        if (!shoe || hands[hand].arrives == 0)
            continue;
        const uint32_t *next = next_of(counter, hand, shoe);
        size_t drawn = drawn_from(counter, hand, shoe);
        for (size_t kind = 0; kind < shoe->pile->kinds.count; kind++)
            if (next[kind] != NO_HAND)
                arrive(counter, hand, next[kind],
                       hands[hand].arrives * draw_chance(counter, hand, shoe, kind, drawn));
    }
}

static void weigh(Counter *counter, const Deck *deck, Odds *odds) {
    weigh_wins(counter);
    odds->exact = true;
    odds->winnable = counter->hands.items[0].wins;
    if (odds->winnable > 0) {
        weigh_cells(counter);
        deck_tabulate(deck, counter->chances, odds->expected);
    }
}

static bool counter_init(Pool *pool, const Deck *deck, Counter *counter) {
    *counter =
        (Counter){.pool = pool, .keys.pool = pool, .chances = NEW(pool, double, deck->cell_count)};
    if (!counter->chances)
        return false;
    for (size_t i = 0; i < deck->piles.count; i++) {
        const Pile *pile = &deck->piles.items[i];
        if (pile_is_settled(pile)) {
            for (size_t seat = 0; seat < pile->slots.count; seat++)
                counter->chances[pile_cells(pile, seat)] = 1;
            continue;
        }
        if (!PUSH(pool, counter->shoes, (Shoe){pile, counter->kind_count, counter->seat_count}))
            return false;
        counter->kind_count += pile->kinds.count;
        counter->seat_count += pile->slots.count;
    }
    /* One is spare, so that no key is empty. */
    counter->drawn = NEW(pool, uint32_t, counter->kind_count + 1);
    return counter->drawn && deck_layout(pool, deck, &counter->layout);
}

bool odds_count(Pool *pool, const Deck *deck, Odds *odds) {
    *odds = (Odds){.expected = NEW(pool, double, deck_table_size(deck))};
    SCOPED Pool scratch = pool_scratch(pool);
    Counter counter;
    bool ok = odds->expected && counter_init(&scratch, deck, &counter) && find_hands(&counter);
    if (ok && counter.work <= MOST_WORK)
        weigh(&counter, deck, odds);
    return ok;
}
