#include "verifier/doubts.h"

#include "support/random.h"
#include "verifier/effect.h"

#include <string.h>

typedef struct {
    Check *check;
    const ringproof_puzzle *handle;
    Result *result;
    Pool pool;
    Alternatives alternatives;
    const char **ids; /* by alternative; NULL once there is no need to try it */
    bool *is_used;    /* by entry of `accept` */
} Search;

static Alternative *gather_chosen(Pool *pool, const Alternatives *all, Choice choice) {
    Alternative *chosen = NEW(pool, Alternative, choice.count);
    for (size_t i = 0; chosen && i < choice.count; i++) {
        if (choice.indexes[i] >= all->count)
            return REFUSE(pool->error, NOWHERE, "this doubt is about another puzzle") ? chosen
                                                                                      : NULL;
        chosen[i] = all->items[choice.indexes[i]];
    }
    return chosen;
}

bool doubt_reading(Pool *pool, const ringproof_puzzle *handle, const Doubt *doubt,
                   Reading *reading) {
    Alternatives all;
    const Alternative *chosen = puzzle_alternatives(pool, handle, 1, &all)
                                    ? gather_chosen(pool, &all, doubt->choice)
                                    : NULL;
    return chosen && reading_make(pool, &handle->puzzle, &handle->sheets, chosen,
                                  doubt->choice.count, doubt->choice.changes, reading);
}

static bool try_choice(Search *search, Choice choice, Effect *effect) {
    const Alternative *chosen = gather_chosen(&search->pool, &search->alternatives, choice);
    return chosen &&
           effect_find(search->check, search->result, chosen, choice.count, choice.changes, effect);
}

/* Adds "[3, 0] and 11 more are", and keeps the first state that is named. */
static bool add_states(Search *search, StateSet states, Text *text, Doubt *doubt) {
    const StateSpace *space = &search->check->space;
    StateList first = {&search->result->pool, search->result->ring_count, {0}};
    if (!set_list(space, states, 1, &first))
        return false;
    doubt->state = doubt->state ? doubt->state : state_list_at(&first, 0);
    text_add(text,
             state_words(state_list_at(&first, 0), search->result->rings, first.ring_count).text);
    Count others = count_minus(set_count(space, states), count_of(1));
    if (count_capped(others) > 0)
        text_format(text, " and %s more are", count_decimal(others).text);
    else
        text_add(text, " is");
    return true;
}

static bool add_effect(Search *search, Effect effect, Text *text, Doubt *doubt) {
    if (effect.outcome == READING_TOO_LARGE)
        text_add(text, ", the puzzle is too large to solve again");
    if (effect.play)
        text_format(text, ", %s", effect.play);
    if (effect.opened != SET_EMPTY) {
        text_add(text, ", ");
        if (!add_states(search, effect.opened, text, doubt))
            return false;
        text_add(text, " solved too");
    }
    if (effect.closed != SET_EMPTY) {
        text_add(text, effect.opened != SET_EMPTY ? ", and " : ", ");
        if (!add_states(search, effect.closed, text, doubt))
            return false;
        text_add(text, " not solved");
    }
    return true;
}

static bool add_place(Search *search, const Alternative *other, Text *text, Doubt *doubt) {
    const Puzzle *puzzle = &search->handle->puzzle;
    doubt->has_place = other->flips && doubt->state;
    if (doubt->has_place) {
        const char *words = effect_locate(search->check, other, doubt->state, &doubt->place)
                                ? sheet_point_words(&search->pool, puzzle, doubt->place)
                                : NULL;
        if (!words)
            return false;
        text_format(text, " Look at %s.", words);
    }
    doubt->source =
        other->source.line
            ? other->source
            : sorted_art(puzzle, doubt->has_place ? doubt->place.ring : other->ring).source;
    doubt->source.file = search->result->file;
    return true;
}

static bool add_doubt(Search *search, const Alternative *other, const char *id, Choice choice,
                      Effect effect) {
    Pool *pool = &search->result->pool;
    Doubt doubt = {.number = search->result->doubts.count + 1,
                   .cause = other->cause,
                   .id = pool_string(pool, id),
                   .choice = choice};
    doubt.choice.indexes = pool_copy(pool, choice.indexes, choice.count, sizeof *choice.indexes);
    Text text = {0};
    text_format(&text, "%s %s", other->question, other->otherwise);
    bool ok = doubt.id && doubt.choice.indexes && add_effect(search, effect, &text, &doubt);
    text_add(&text, ".");
    ok = ok && add_place(search, other, &text, &doubt);
    text_format(&text, " %s", other->remedy);
    doubt.message = text_keep(&text, pool);
    return ok && doubt.message && PUSH(pool, search->result->doubts, doubt);
}

static bool asks_the_same(const Alternative *a, const Alternative *b) {
    return strcmp(a->question, b->question) == 0 && a->source.line == b->source.line;
}

static uint64_t hash_question(const Search *search, const Alternative *asking, uint64_t hash) {
    for (size_t i = 0; i < search->alternatives.count; i++)
        if (asks_the_same(asking, &search->alternatives.items[i]))
            hash =
                hash_mix(hash, alternative_hash(&search->alternatives.items[i],
                                                &search->handle->puzzle, &search->handle->sheets));
    return hash;
}

/* Gives a NULL `id` for a doubt that the file accepts. */
static bool name_doubt(Search *search, const char *cause, uint64_t hash, const char **id) {
    const Puzzle *puzzle = &search->handle->puzzle;
    const char *name = pool_format(&search->pool, "%s-%08x", cause, (unsigned)(hash >> 32));
    *id = name;
    for (size_t i = 0; name && i < puzzle->accepted.count; i++)
        if (strcmp(puzzle->accepted.items[i].id, name) == 0) {
            search->is_used[i] = true;
            *id = NULL;
        }
    return name != NULL;
}

static bool try_alternative(Search *search, uint32_t index) {
    const Alternative *other = &search->alternatives.items[index];
    Choice choice = {&index, !other->is_untried, ALL_CHANGES};
    Effect effect = {0};
    if (!other->is_untried && !try_choice(search, choice, &effect))
        return false;
    if (!other->is_untried && !effect_matters(effect))
        return true;
    const char *id = search->ids[index];
    for (size_t i = 0; i < search->alternatives.count; i++)
        if (asks_the_same(other, &search->alternatives.items[i]))
            search->ids[i] = NULL;
    return add_doubt(search, other, id, choice, effect);
}

/* The most open or the most closed of the readings that mix several changes of wall. */
typedef struct {
    Choice choice;
    Effect effect;
    const char *id;
} Bound;

/* Frames exclude each other. */
static bool is_mixed(const Search *search, size_t index) {
    const Alternative *other = &search->alternatives.items[index];
    return search->ids[index] && other->change == OTHER_WALLS && strcmp(other->cause, "frame") != 0;
}

static bool find_bound(Search *search, Changes changes, Bound *bound) {
    const Alternatives *all = &search->alternatives;
    uint32_t *indexes = NEW(&search->pool, uint32_t, all->count);
    uint64_t hash = changes;
    *bound = (Bound){.choice = {indexes, 0, changes}};
    for (uint32_t i = 0; indexes && i < all->count; i++)
        if (is_mixed(search, i) && alternative_changes(&all->items[i], &search->handle->puzzle,
                                                       &search->handle->sheets, changes)) {
            indexes[bound->choice.count++] = i;
            hash = hash_question(search, &all->items[i], hash);
        }
    return indexes && name_doubt(search, "several", hash, &bound->id) &&
           (bound->choice.count == 0 || try_choice(search, bound->choice, &bound->effect));
}

static bool add_bound(Search *search, const Bound *bound) {
    const Alternative *first = &search->alternatives.items[bound->choice.indexes[0]];
    Alternative all = {
        "several",     first->source,      "", "With all these read the other way at once",
        first->remedy, .ring = first->ring};
    for (size_t i = 0; all.question && i < bound->choice.count; i++)
        all.question = pool_format(&search->pool, "%s%s%s", all.question, i > 0 ? " " : "",
                                   search->alternatives.items[bound->choice.indexes[i]].question);
    return all.question && add_doubt(search, &all, bound->id, bound->choice, bound->effect);
}

/* Fewer walls solve no fewer states. So a state on which the two bounds agree is settled for every
 * reading between them, and only if some state is not need the changes be tried one by one. They
 * may also matter only together. */
static bool try_walls(Search *search) {
    size_t mixed = 0, doubts_before = search->result->doubts.count;
    for (size_t i = 0; i < search->alternatives.count; i++)
        mixed += is_mixed(search, i);
    if (mixed < 2)
        return true;
    Bound bounds[2];
    if (!find_bound(search, ONLY_OPENINGS, &bounds[0]) ||
        !find_bound(search, ONLY_CLOSINGS, &bounds[1]))
        return false;
    bool agree = !effect_needs_play(&search->handle->puzzle);
    for (size_t i = 0; i < LENGTH(bounds); i++)
        agree &= bounds[i].effect.outcome == READING_SOLVED && !effect_matters(bounds[i].effect);
    for (uint32_t i = 0; i < search->alternatives.count; i++) {
        if (!is_mixed(search, i))
            continue;
        if (!agree && !try_alternative(search, i))
            return false;
        search->ids[i] = NULL;
    }
    for (size_t i = 0; i < LENGTH(bounds) && search->result->doubts.count == doubts_before; i++)
        if (bounds[i].id && effect_matters(bounds[i].effect) && !add_bound(search, &bounds[i]))
            return false;
    return true;
}

static bool try_all(Search *search) {
    const Alternatives *all = &search->alternatives;
    bool ok = puzzle_alternatives(&search->pool, search->handle, search->check->job.threads,
                                  &search->alternatives) &&
              (search->ids = NEW(&search->pool, const char *, all->count));
    for (size_t i = 0; ok && i < all->count; i++) {
        ok = name_doubt(search, all->items[i].cause, hash_question(search, &all->items[i], 0),
                        &search->ids[i]);
    }
    ok = ok && try_walls(search);
    for (uint32_t i = 0; ok && i < all->count; i++)
        ok = !search->ids[i] || try_alternative(search, i);
    return ok;
}

static bool warn_of_lapsed(const Search *search) {
    const Puzzle *puzzle = &search->handle->puzzle;
    Result *result = search->result;
    for (size_t i = 0; i < puzzle->accepted.count; i++) {
        Acceptance entry = puzzle->accepted.items[i];
        entry.source.file = result->file;
        if (!search->is_used[i] &&
            !notes_add_like(
                &result->pool, &result->warnings, (Topic){"entries that have lapsed", entry.id},
                entry.source,
                "`accept` lists %s, which has lapsed: the art that it was about has changed, "
                "or a key has settled it; remove the entry",
                entry.id))
            return false;
    }
    return true;
}

bool doubts_gather(Check *check, Result *result) {
    const Puzzle *puzzle = &check->handle->puzzle;
    Search search = {check, check->handle, result, .pool = {.error = check->tables.error}};
    bool ok = (search.is_used = NEW(&search.pool, bool, puzzle->accepted.count)) &&
              try_all(&search) && warn_of_lapsed(&search);
    pool_free(&search.pool);
    if (puzzle->fails_in_doubt)
        ringproof_result_strict(result);
    return ok;
}
