#include "items/odds/unopened.h"

#include <string.h>

static bool list_places_and_items(Pool *pool, Deck *deck) {
    const World *world = deck->logic->world;
    uint32_t name_count = world_name_count(world);
    deck->row_of = NEW(pool, uint32_t, name_count);
    deck->column_of = NEW(pool, uint32_t, name_count);
    if (!deck->row_of || !deck->column_of)
        return false;
    for (uint32_t name = 0; name < name_count; name++)
        deck->row_of[name] = deck->column_of[name] = INTERN_NONE;
    for (size_t i = 0; i < world->slots.count; i++) {
        const Slot *slot = &world->slots.items[i];
        if (deck->row_of[slot->place] == INTERN_NONE) {
            deck->row_of[slot->place] = (uint32_t)deck->places.count;
            if (!PUSH(pool, deck->places, slot->place))
                return false;
        }
        if (deck->column_of[slot->item] == INTERN_NONE) {
            deck->column_of[slot->item] = (uint32_t)deck->items.count;
            if (!PUSH(pool, deck->items, slot->item))
                return false;
        }
    }
    deck->unopened = NEW(pool, uint32_t, deck->places.count);
    return deck->unopened != NULL;
}

static Stock *stock_of(const Pile *pile, uint32_t item) {
    for (size_t i = 0; i < pile->stocks.count; i++)
        if (pile->stocks.items[i].item == item)
            return &pile->stocks.items[i];
    return NULL;
}

static bool add_slot(Pool *pool, Deck *deck, Pile *pile, uint32_t number) {
    const Slot *slot = &deck->logic->world->slots.items[number];
    Stock *stock = stock_of(pile, slot->item);
    if (stock)
        stock->copies++;
    else if (!PUSH(pool, pile->stocks, (Stock){.item = slot->item, .copies = 1}))
        return false;
    if (deck->known[number] != NO_ITEM)
        return true;
    deck->unopened[deck->row_of[slot->place]]++;
    return PUSH(pool, pile->slots, number);
}

static bool sort_into_kinds(Pool *pool, const Logic *logic, Pile *pile) {
    uint32_t junk = 0;
    for (size_t i = 0; i < pile->stocks.count; i++) {
        Stock *stock = &pile->stocks.items[i];
        stock->kind = (uint32_t)pile->kinds.count;
        if (!logic_is_progression(logic, stock->item))
            junk += stock->copies;
        else if (stock->copies > 0 && !PUSH(pool, pile->kinds, (Kind){stock->item, stock->copies}))
            return false;
    }
    for (size_t i = 0; i < pile->stocks.count; i++)
        if (!logic_is_progression(logic, pile->stocks.items[i].item))
            pile->stocks.items[i].kind = (uint32_t)pile->kinds.count;
    return junk == 0 || PUSH(pool, pile->kinds, (Kind){NO_ITEM, junk});
}

static bool add_pile(Pool *pool, Deck *deck, Pile pile) {
    if (!sort_into_kinds(pool, deck->logic, &pile))
        return false;
    for (size_t seat = 0; pile_is_settled(&pile) && seat < pile.slots.count; seat++)
        deck->known[pile.slots.items[seat]] = pile.kinds.items[0].item;
    pile.first_cell = deck->cell_count;
    deck->cell_count += pile.slots.count * pile.kinds.count;
    return PUSH(pool, deck->piles, pile);
}

bool deck_init(Pool *pool, const Logic *logic, const Find *finds, size_t count, Deck *deck) {
    const World *world = logic->world;
    const Slot *slots = world->slots.items;
    *deck = (Deck){.logic = logic, .known = NEW(pool, uint32_t, logic->slot_count)};
    Pile *groups = NEW(pool, Pile, world->group_count);
    if (!deck->known || !groups || !list_places_and_items(pool, deck))
        return false;
    for (uint32_t slot = 0; slot < logic->slot_count; slot++)
        deck->known[slot] = NO_ITEM;
    for (size_t i = 0; i < count; i++)
        deck->known[finds[i].slot] = finds[i].item;
    for (uint32_t slot = 0; slot < logic->slot_count; slot++)
        if (!add_slot(pool, deck, &groups[slots[slot].group], slot))
            return false;
    for (size_t i = 0; i < count; i++)
        stock_of(&groups[slots[finds[i].slot].group], finds[i].item)->copies--;
    for (uint32_t group = 0; group < world->group_count; group++)
        if (groups[group].slots.count > 0 && !add_pile(pool, deck, groups[group]))
            return false;
    return true;
}

bool deck_layout(Pool *pool, const Deck *deck, Layout *layout) {
    if (!layout_init(pool, deck->logic, layout))
        return false;
    for (uint32_t slot = 0; slot < deck->logic->slot_count; slot++)
        layout_put(layout, slot, deck->known[slot]);
    return true;
}

static bool pile_is_reached(const Pile *pile, const Layout *layout) {
    for (size_t seat = 0; seat < pile->slots.count; seat++)
        if (layout_reached(layout, pile->slots.items[seat]))
            return true;
    return false;
}

void kind_give(Kind kind, Layout *layout) {
    for (uint32_t copy = 0; kind.item != NO_ITEM && copy < kind.copies; copy++)
        reach_give(&layout->reach, &layout->graph, layout->logic->item_nodes[kind.item], 0);
}

bool deck_is_hopeless(Pool *pool, const Deck *deck, bool *hopeless) {
    Layout layout;
    bool *given = NEW(pool, bool, deck->piles.count);
    if (!given || !deck_layout(pool, deck, &layout))
        return false;
    *hopeless = !layout_wins(&layout);
    for (bool gained = true; gained && *hopeless;) {
        gained = false;
        for (size_t i = 0; i < deck->piles.count; i++) {
            const Pile *pile = &deck->piles.items[i];
            if (given[i] || pile_is_settled(pile) || !pile_is_reached(pile, &layout))
                continue;
            gained = given[i] = true;
            for (size_t kind = 0; kind < pile->kinds.count; kind++)
                kind_give(pile->kinds.items[kind], &layout);
        }
        *hopeless = !reach_finish(&layout.reach, &layout.graph, deck->logic->goal);
    }
    return true;
}

static void add_to_row(const Deck *deck, const Pile *pile, const double *by_kind, double *row) {
    for (size_t i = 0; i < pile->stocks.count; i++) {
        Stock stock = pile->stocks.items[i];
        if (stock.copies > 0)
            row[deck->column_of[stock.item]] +=
                by_kind[stock.kind] * stock.copies / pile->kinds.items[stock.kind].copies;
    }
}

void deck_tabulate(const Deck *deck, const double *chances, double *table) {
    memset(table, 0, deck_table_size(deck) * sizeof *table);
    for (size_t i = 0; i < deck->piles.count; i++) {
        const Pile *pile = &deck->piles.items[i];
        for (size_t seat = 0; seat < pile->slots.count; seat++) {
            uint32_t place = deck->logic->world->slots.items[pile->slots.items[seat]].place;
            add_to_row(deck, pile, &chances[pile_cells(pile, seat)],
                       &table[deck->row_of[place] * deck->items.count]);
        }
    }
}
