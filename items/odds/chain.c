#include "items/odds/chain.h"

#include "support/numbers.h"

#include <string.h>

enum { MOST_DEALS = 8192, STEPS_FOR_A_KEY = 32, MOST_STEPS = 16384 };

static bool add_cards(Pool *pool, Walker *walker, const Pile *pile) {
    uint32_t first = (uint32_t)walker->cards.count;
    for (uint32_t kind = 0; kind < pile->kinds.count; kind++) {
        bool is_key = pile->kinds.items[kind].item != NO_ITEM && !pile_is_settled(pile);
        for (uint32_t copy = 0; copy < pile->kinds.items[kind].copies; copy++)
            if ((is_key && !PUSH(pool, walker->keys, (uint32_t)walker->cards.count)) ||
                !PUSH(pool, walker->cards, (Card){.pile = pile, .first = first, .kind = kind}))
                return false;
    }
    return true;
}

bool walker_init(Pool *pool, const Deck *deck, Walker *walker) {
    *walker = (Walker){.deck = deck};
    for (size_t i = 0; i < deck->piles.count; i++)
        if (!add_cards(pool, walker, &deck->piles.items[i]))
            return false;
    walker->steps = (uint32_t)CLAMP(walker->keys.count * STEPS_FOR_A_KEY, 1, MOST_STEPS);
    walker->havens = NEW(pool, uint32_t, walker->cards.count);
    return walker->havens && deck_layout(pool, deck, &walker->layout);
}

static void lay(Walker *walker, Card *card, uint32_t seat) {
    card->seat = seat;
    layout_put(&walker->layout, card->pile->slots.items[seat],
               card->pile->kinds.items[card->kind].item);
}

static void trade(Walker *walker, Card *a, Card *b) {
    uint32_t seat = a->seat;
    lay(walker, a, b->seat);
    lay(walker, b, seat);
}

/* Any card of the key's pile, from `lowest` on. */
static Card *partner(Walker *walker, const Card *key, uint32_t lowest, Random *random) {
    int choices = (int)(key->first + key->pile->slots.count - lowest);
    return &walker->cards.items[lowest + random_below(random, choices)];
}

/* A Fisher-Yates shuffle that stops where the junk begins. */
static void deal(Walker *walker, Random *random) {
    for (size_t i = 0; i < walker->keys.count; i++) {
        Card *key = &walker->cards.items[walker->keys.items[i]];
        trade(walker, key, partner(walker, key, walker->keys.items[i], random));
    }
}

/* Credits the seat that the card has had until this step. */
static void credit(const Walker *walker, Card *card, uint32_t seat, uint32_t step, Chain *chain) {
    chain->chances[pile_cells(card->pile, seat) + card->kind] +=
        (double)(step - card->since) / walker->steps;
    card->since = step;
}

static void credit_trade(const Walker *walker, Card *a, Card *b, uint32_t step, Chain *chain) {
    credit(walker, a, b->seat, step, chain);
    credit(walker, b, a->seat, step, chain);
}

/* The key stays, or changes places with any junk that can be reached without it. Those are just the
 * moves that keep the layout winnable, so one search does for all of them. */
static Card *choose_haven(Walker *walker, Card *key, Random *random) {
    const Pile *pile = key->pile;
    layout_put(&walker->layout, pile->slots.items[key->seat], NO_ITEM);
    bool spare = layout_wins(&walker->layout);
    Card *end = &walker->cards.items[key->first + pile->slots.count];
    Card *junk = end - pile->kinds.items[pile->kinds.count - 1].copies;
    int count = 0;
    for (Card *card = junk; card < end; card++) {
        walker->havens[count] = (uint32_t)(card - junk);
        count += spare || layout_reached(&walker->layout, pile->slots.items[card->seat]);
    }
    int choice = random_below(random, count + 1);
    return choice < count ? &junk[walker->havens[choice]] : key;
}

/* A refused trade still counts as a step: that is what keeps the layouts equally likely. */
static void take_step(Walker *walker, Random *random, uint32_t step, Chain *chain) {
    Card *key = &walker->cards.items[walker->keys.items[step % walker->keys.count]];
    Card *other = partner(walker, key, key->first, random);
    if (key->kind == other->kind)
        return;
    bool is_junk = key->pile->kinds.items[other->kind].item == NO_ITEM;
    if (is_junk)
        other = choose_haven(walker, key, random);
    trade(walker, key, other);
    if (is_junk || layout_wins(&walker->layout))
        credit_trade(walker, key, other, step, chain);
    else
        trade(walker, key, other);
}

void walker_run(Walker *walker, Random random, Chain *chain) {
    Card *cards = walker->cards.items;
    for (uint32_t i = 0; i < walker->cards.count; i++) {
        cards[i].since = 0;
        lay(walker, &cards[i], i - cards[i].first);
    }
    chain->started = false;
    for (chain->deals = 0; chain->deals < MOST_DEALS && !chain->started; chain->deals++) {
        deal(walker, &random);
        chain->started = layout_wins(&walker->layout);
    }
    if (!chain->started)
        return;
    memset(chain->chances, 0, walker->deck->cell_count * sizeof *chain->chances);
    for (uint32_t step = 1; step < walker->steps; step++)
        take_step(walker, &random, step, chain);
    for (size_t i = 0; i < walker->cards.count; i++)
        credit(walker, &cards[i], cards[i].seat, walker->steps, chain);
}
