/* The search for wins and traps, held against one that tries every step of every order. */
#include "items/open.h"
#include "items/order/trap.h"
#include "support/numbers.h"
#include "support/random.h"
#include "tests/helpers/fixture.h"
#include "tests/helpers/scratch.h"
#include "tests/helpers/testing.h"

#include <stdlib.h>

enum { MOST_NAMES = 128, FAR = 1000 };

/* A place's name, and a bit for each slot and then each lock. */
typedef struct {
    uint32_t place, bits;
} Spot;

typedef struct {
    uint32_t from, to;
    int choices;
} Link;

typedef struct {
    const ringproof_world *handle;
    const World *world;
    Pool pool;
    Intern spots;
    LIST(Link) links;
    bool *wins; /* by spot */
    int *choices;
    int trap_choices; /* FAR if there is no trap */
} Plain;

typedef struct {
    uint32_t held[MOST_NAMES];
    bool techniques[8];
} Facts;

static bool allows(const Facts *facts, const Requirement *needs, uint32_t technique) {
    return facts->techniques[technique] &&
           (needs->count == 0 || requirement_holds(needs, facts->held));
}

static uint32_t bit_of_lock(const World *world, uint32_t lock) {
    return lock ? 1U << (world->slots.count + lock - 1) : 0;
}

static Facts facts_at(const Plain *plain, Spot spot) {
    const World *world = plain->world;
    const Loadout *loadout = &plain->handle->logic.loadout;
    Facts facts = {.techniques = {true}};
    facts.held[spot.place] = 1;
    for (size_t i = 0; i < loadout->have.count; i++)
        facts.held[loadout->have.items[i].name] += loadout->have.items[i].count;
    for (size_t i = 0; i < world->slots.count; i++)
        facts.held[world->slots.items[i].item] += spot.bits >> i & 1;
    for (uint32_t i = 0; i < world->locks.count; i++)
        for (size_t j = 0; spot.bits & bit_of_lock(world, i + 1) && j < world->locks.items[i].count;
             j++)
            facts.held[world->locks.items[i].items[j].name] -= world->locks.items[i].items[j].count;
    for (int round = 0; round < 3; round++) {
        for (size_t i = 0; i < world->techniques.count; i++)
            facts.techniques[i + 1] = loadout->techniques.count > 0 &&
                                      allows(&facts, &world->techniques.items[i].needs, 0);
        for (size_t i = 0; i < world->definitions.count; i++) {
            const Definition *goal = &world->definitions.items[i];
            facts.held[goal->name] |= allows(&facts, &goal->needs, goal->technique);
        }
    }
    return facts;
}

static bool is_open(const World *world, const Facts *facts, uint32_t bits, const Passage *passage) {
    return allows(facts, &passage->needs, passage->technique) &&
           !(bit_of_lock(world, passage->lock) & ~bits);
}

static bool leads_back(const World *world, const Facts *facts, uint32_t bits, const Passage *step) {
    bool seen[MOST_NAMES] = {false};
    seen[step->to] = true;
    for (bool grew = true; grew && !seen[step->from];) {
        grew = false;
        for (size_t i = 0; i < world->passages.count; i++) {
            const Passage *passage = &world->passages.items[i];
            if (seen[passage->from] && !seen[passage->to] && is_open(world, facts, bits, passage))
                grew = seen[passage->to] = true;
        }
    }
    return seen[step->from];
}

static Spot touched(const World *world, Spot spot) {
    for (uint32_t slot = 0; world->touched_at && slot < world->slots.count; slot++)
        spot.bits |= (uint32_t)(world->touched_at[slot] == spot.place) << slot;
    return spot;
}

static void add_link(Plain *plain, uint32_t from, Spot to, int choices) {
    to = touched(plain->world, to);
    assert_true(PUSH(&plain->pool, plain->links,
                     (Link){from, intern_add(&plain->spots, &to, sizeof to), choices}));
}

static Spot spot_at(const Plain *plain, uint32_t number) {
    return *(const Spot *)intern_key(&plain->spots, number);
}

/* Returns whether the game ends there. */
static bool expand(Plain *plain, uint32_t number) {
    const World *world = plain->world;
    Spot spot = spot_at(plain, number);
    Facts facts = facts_at(plain, spot);
    if (requirement_holds(&world->goal, facts.held))
        return true;
    for (uint32_t i = 0; i < world->slots.count; i++) {
        const Slot *slot = &world->slots.items[i];
        if (!(spot.bits >> i & 1) && facts.held[slot->place] &&
            allows(&facts, &slot->needs, slot->technique))
            add_link(plain, number, (Spot){spot.place, spot.bits | 1U << i}, 0);
    }
    for (size_t i = 0; i < world->passages.count; i++) {
        const Passage *passage = &world->passages.items[i];
        Lock lock = passage_lock(world, passage);
        if (passage->from != spot.place || !allows(&facts, &passage->needs, passage->technique))
            continue;
        if (is_open(world, &facts, spot.bits, passage))
            add_link(plain, number, (Spot){passage->to, spot.bits},
                     !leads_back(world, &facts, spot.bits, passage));
        else if (requirement_holds(&(Requirement){&lock, 1, 1}, facts.held))
            add_link(plain, number,
                     (Spot){world->touched_at ? passage->to : spot.place,
                            spot.bits | bit_of_lock(world, passage->lock)},
                     1);
    }
    return false;
}

static void search_plainly(const ringproof_world *handle, Plain *plain) {
    const World *world = &handle->world;
    assert_true(world_name_count(world) <= MOST_NAMES &&
                world->slots.count + world->locks.count < 32);
    *plain =
        (Plain){handle, world, {.error = &error}, .spots.pool = &plain->pool, .trap_choices = FAR};
    Spot first = touched(world, (Spot){world->start, 0});
    intern_add(&plain->spots, &first, sizeof first);
    LIST(bool) wins = {0};
    LIST(int) choices = {0};
    for (uint32_t i = 0; i < intern_count(&plain->spots); i++)
        assert_true(PUSH(&plain->pool, wins, expand(plain, i)) &&
                    PUSH(&plain->pool, choices, i ? FAR : 0));
    assert_true(wins.items && choices.items);
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = 0; i < plain->links.count; i++) {
            Link on = plain->links.items[i], back = plain->links.items[plain->links.count - 1 - i];
            int cost = choices.items[on.from] + on.choices;
            changed |=
                cost < choices.items[on.to] || (wins.items[back.to] && !wins.items[back.from]);
            choices.items[on.to] = MIN(choices.items[on.to], cost);
            wins.items[back.from] |= wins.items[back.to];
        }
    }
    for (size_t i = 0; i < wins.count; i++)
        if (wins.items[0] && !wins.items[i])
            plain->trap_choices = MIN(plain->trap_choices, choices.items[i]);
    plain->wins = wins.items;
    plain->choices = choices.items;
}

static int count_choices(const ringproof_action *actions, size_t count) {
    int choices = 0;
    for (size_t i = 0; i < count; i++)
        choices += actions[i].kind != RINGPROOF_TAKE;
    return choices;
}

/* The situation that the search blames is one that play can come to, and is lost. */
static void check_lost(Plain *plain) {
    const Logic *logic = &plain->handle->logic;
    Layout layout;
    Player player;
    Outcome outcome = {0};
    assert_true(layout_init(&plain->pool, logic, &layout) &&
                player_init(&plain->pool, logic, layout.items, &player) &&
                trap_find(&player, true, &outcome));
    Spot spot = {0, outcome.lost[1]};
    while (logic->goal_nodes[spot.place] != outcome.lost[0])
        spot.place++;
    spot = touched(plain->world, spot);
    uint32_t number = intern_find(&plain->spots, &spot, sizeof spot);
    assert_true(number != INTERN_NONE && !plain->wins[number]);
    assert_int_equal(plain->choices[number], plain->trap_choices);
}

/* In Witsaff, where each slot and each lock has a line to itself. */
static uint32_t bits_after(const World *world, const ringproof_action *actions, size_t count) {
    uint32_t bits = 0;
    for (size_t i = 0; i < count; i++) {
        for (uint32_t slot = 0; slot < world->slots.count; slot++)
            bits |= (uint32_t)(world->slots.items[slot].source.line == actions[i].line) << slot;
        for (size_t j = 0; j < world->passages.count; j++)
            if (world->passages.items[j].source.line == actions[i].line)
                bits |= bit_of_lock(world, world->passages.items[j].lock);
    }
    return bits;
}

static bool ends_so(const Plain *plain, const ringproof_action *actions, size_t count,
                    bool is_won) {
    uint32_t bits = bits_after(plain->world, actions, count);
    for (uint32_t i = 0; i < intern_count(&plain->spots); i++) {
        Spot spot = spot_at(plain, i);
        if (spot.bits == bits &&
            (is_won ? requirement_holds(&plain->world->goal, facts_at(plain, spot).held)
                    : !plain->wins[i]))
            return true;
    }
    return false;
}

typedef struct {
    int lost, sound, trapped, deep;
} Tally;

static void compare(const char *path, ringproof_world_options options, const char *text,
                    Tally *tally) {
    ringproof_world *handle = ringproof_world_open(path, &options, &error);
    const ringproof_playthrough_data *data =
        handle ? ringproof_find_playthrough(handle, false, &error) : NULL;
    if (!data) {
        fail_msg("%s\n%s", error.message, text);
        return;
    }
    Plain plain;
    search_plainly(handle, &plain);
    int choices = data->has_trap ? count_choices(data->trap, data->trap_count) : FAR;
    if (data->winnable != plain.wins[0] || choices != plain.trap_choices)
        fail_msg("winnable %d, not %d; a trap in %d choices, not %d; goal %s:\n%s", data->winnable,
                 plain.wins[0], choices, plain.trap_choices, options.goal ? options.goal : "",
                 text);
    if (data->has_trap)
        check_lost(&plain);
    if (!handle->maze) {
        assert_true(!data->winnable || ends_so(&plain, data->win, data->win_count, true));
        assert_true(!data->has_trap || ends_so(&plain, data->trap, data->trap_count, false));
    }
    tally->lost += !data->winnable;
    tally->sound += data->winnable && !data->has_trap;
    tally->trapped += data->has_trap;
    tally->deep += data->has_trap && choices > 1;
    pool_free(&plain.pool);
    ringproof_release(data);
    ringproof_world_close(handle);
}

#define DRAW(random, ...)                                                                          \
    ((const char *const[]){                                                                        \
        __VA_ARGS__})[random_below(random, LENGTH(((const char *const[]){__VA_ARGS__})))]

static void write_world(Random *random, Text *text) {
    int places = 3 + random_below(random, 4);
    text_format(text, "@ P0\n~ Able: %s\n~ Nook: P%d%s\n", DRAW(random, "A; B", "A, B", "Key; B"),
                random_below(random, places), DRAW(random, "", ", A", "; P1"));
    for (int i = 1, count = places + random_below(random, 4); i < count; i++) {
        int to = i < places ? i : random_below(random, places);
        int from = i < places ? random_below(random, i)
                              : (to + 1 + random_below(random, places - 1)) % places;
        text_format(
            text, "%s@ P%d %s P%d%s%s\n",
            i < 7 && !random_below(random, 10) ? "$ Trick: B\n  " : "", from,
            DRAW(random, "<->", "<->", "->"), to,
            DRAW(random, "", "", "", "", "", "", ": A", ": B", ": Key", ": Able", ": 2x Key; A"),
            DRAW(random, "", "", "", "", "", " [spends Key]", " [spends Key]", " [spends Key]",
                 " [spends 2x Key]", " [spends Key, B]"));
    }
    for (int i = 0; i < 7; i++) {
        text_format(text, "%s%s @ ",
                    i < 3 ? (const char *[]){"Key", "A", "B"}[i]
                          : DRAW(random, "Key", "Key", "Key", "A", "B", "Coin"),
                    DRAW(random, "", "", "", "", "", "", ": A", ": Key"));
        if (random_below(random, 8) == 0)
            text_format(text, "%s\n", DRAW(random, "Nook", "Able"));
        else
            text_format(text, "P%d\n", random_below(random, 1 + random_below(random, places)));
    }
    text_format(text, "~ End: P%d\n", places - 1);
}

static void random_worlds_agree(void **state) {
    (void)state;
    Random random = {11};
    Tally tally = {0};
    for (int round = 0; round < 1000; round++) {
        Text text = {0};
        write_world(&random, &text);
        ringproof_world_options options = {.goal = DRAW(&random, "End", "End", "End, A", "End, Key",
                                                        "A, B", "3x Key", "Nook, B; End, 2x A"),
                                           .have = (const char *[]){"Key"},
                                           .have_count = random_below(&random, 4) == 0,
                                           .techniques = (const char *[]){"Trick"},
                                           .technique_count = random_below(&random, 2)};
        compare(scratch_write("random.witsaff", text_string(&text)), options, text_string(&text),
                &tally);
        text_free(&text);
    }
    assert_true(tally.lost > 100 && tally.sound > 100 && tally.trapped > 100 && tally.deep > 20);
}

/* Gate C only looks at the key that A spends, and so can shut behind the walker. */
static void random_mazes_agree(void **state) {
    (void)state;
    static const char CELLS[] = "########......aabAABCC";
    Random random = {5};
    Tally tally = {0};
    for (int round = 0; round < 500; round++) {
        Text text = {0};
        text_add(&text, "ringproof: 1\nsolutions: [[0]]\n"
                        "legend: {A: {spends: true}, C: {needs: a}}\nrings:\n- positions: 1\n  "
                        "map: |\n    #a#a#");
        for (int cell = 0; cell < 4 * 5; cell++)
            text_format(&text, "%s%c", cell % 5 ? "" : "\n    ",
                        CELLS[random_below(&random, sizeof CELLS - 1)]);
        text_add(&text, "\n    #A#C#\n");
        ringproof_world_options options = {.goal = DRAW(&random, NULL, NULL, "b", "3x a")};
        compare(scratch_write("random.yaml", text_string(&text)), options, text_string(&text),
                &tally);
        text_free(&text);
    }
    assert_true(tally.lost > 20 && tally.sound > 20 && tally.trapped > 5);
}

/* Each layout is read back from the text that is written. */
static void shuffles_have_no_trap(void **state) {
    (void)state;
    ringproof_world_options wishes = {.goal = "Crown"};
    ringproof_world *crypt =
        ringproof_world_open(SAMPLES_DIR "/logic/crypt.witsaff", &wishes, &error);
    assert_non_null(crypt);
    for (int seed = 0; seed < 18; seed++) {
        ringproof_shuffle_options options = {
            .fill = seed % 3, .all_accessible = seed % 2, .seed = seed};
        ringproof_shuffle_outcome outcome;
        char *text = ringproof_shuffle(crypt, &options, &outcome, &error);
        assert_contains(text, "\n@ Nave <-> Tomb: Skull [spends Small Key]\n");
        Tally tally = {0};
        compare(scratch_write("dealt.witsaff", text), wishes, text, &tally);
        assert_int_equal(tally.sound, 1);
        free(text);
    }
    ringproof_world_close(crypt);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_worlds_agree),
        cmocka_unit_test(random_mazes_agree),
        cmocka_unit_test(shuffles_have_no_trap),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
