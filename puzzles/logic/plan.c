#include "puzzles/logic/plan.h"

#include "puzzles/file/fields.h"
#include "support/numbers.h"
#include "support/platform/file.h"

enum { MAX_PLAN_SIZE = 1 << 20, MAX_COUNT = 32, MAX_WEIGHT = 1000 };
enum { DEFAULT_GATES = 3 };

static bool read_name(Pool *pool, const Field *field, Plan *plan) {
    const char *name = "";
    Term term;
    if (!field_text(pool, field, &name))
        return false;
    Chars written = chars_trim(chars_of(name));
    if (!term_parse(written, field->value->source, &plan->names, &term))
        return false;
    if (names_at(&plan->names, term.name).size != written.size)
        return REFUSE(pool->error, term.source, "give the name alone, and the number as `count`");
    return term.name == plan->items.count ||
           REFUSE(pool->error, term.source, "`%s` is listed twice; for several, give a `count`",
                  chars_excerpt(written).text);
}

static bool read_item(Pool *pool, const Field *entry, bool is_supply, Plan *plan) {
    enum { NAME, POWER, COUNT, KEY_COUNT };
    static const char *const KEYS[KEY_COUNT + 1] = {
        [NAME] = "name", [POWER] = "power", [COUNT] = "count"};
    Error *error = pool->error;
    Field fields[KEY_COUNT] = {0};
    if (entry->value->kind == NODE_MAPPING &&
        !fields_read(error, entry->value, entry->key, KEYS, fields))
        return false;
    if (!fields[NAME].value)
        return REFUSE(error, entry->source, "%s is written {name: Lamp, power: 1}", entry->key);
    if (plan->items.count == MAX_PLAN_ITEMS)
        return FAIL(error, RINGPROOF_OVER_LIMIT, entry->source,
                    "a plan may have up to %d kinds of key and supply", MAX_PLAN_ITEMS);
    PlanItem item = {.is_supply = is_supply, .count = 1};
    return read_name(pool, &fields[NAME], plan) &&
           field_integer(error, &fields[POWER], 0, MAX_POWER, &item.power) &&
           field_integer(error, &fields[COUNT], 1, MAX_COUNT, &item.count) &&
           PUSH(pool, plan->items, item);
}

static bool read_key(Pool *pool, const Field *entry, Plan *plan) {
    return read_item(pool, entry, false, plan);
}

static bool read_supply(Pool *pool, const Field *entry, Plan *plan) {
    return read_item(pool, entry, true, plan);
}

static bool check_term(Error *error, const Plan *plan, Term term) {
    Excerpt name = chars_excerpt(names_at(&plan->names, term.name));
    if (term.name >= plan->items.count)
        return REFUSE(error, term.source,
                      "`%s` is not in the plan; add it to `keys` or `supplies`, or check the name",
                      name.text);
    int count = plan->items.items[term.name].count;
    return term.count <= (uint32_t)count ||
           REFUSE(error, term.source,
                  "this needs %u of `%s`, and the plan has %d; raise its `count`", term.count,
                  name.text, count);
}

static bool read_needs(Pool *pool, const Field *field, Plan *plan, Requirement *needs) {
    bool ok = field_requirement(pool->error, field, &plan->names, needs);
    for (size_t i = 0; ok && i < needs->count; i++)
        for (size_t j = 0; ok && j < needs->items[i].count; j++)
            ok = check_term(pool->error, plan, needs->items[i].items[j]);
    return ok;
}

static bool read_challenge(Error *error, const Field *field, const Plan *plan, int *challenge) {
    int power = 0;
    for (size_t i = 0; i < plan->items.count; i++)
        power += plan->items.items[i].power * plan->items.items[i].count;
    return field_integer(error, field, 0, MAX_POWER, challenge) &&
           (*challenge <= power ||
            REFUSE(error, field->value->source,
                   "all keys and supplies together have a power of %d, so a challenge of %d is "
                   "never met; lower it, or add supplies",
                   power, *challenge));
}

static bool read_lock(Pool *pool, const Field *entry, Plan *plan) {
    enum { NAME, NEEDS, WEIGHT, CHALLENGE, COUNT, KEY_COUNT };
    static const char *const KEYS[KEY_COUNT + 1] = {[NAME] = "name",
                                                    [NEEDS] = "needs",
                                                    [WEIGHT] = "weight",
                                                    [CHALLENGE] = "challenge",
                                                    [COUNT] = "count"};
    Error *error = pool->error;
    Field fields[KEY_COUNT] = {0};
    if (entry->value->kind == NODE_MAPPING &&
        !fields_read(error, entry->value, entry->key, KEYS, fields))
        return false;
    if (!fields[NEEDS].value)
        return REFUSE(error, entry->source,
                      "a lock is written {needs: \"Lamp, 2x Rope\", weight: 1, challenge: 3}");
    if (plan->locks.count == MAX_PLAN_LOCKS)
        return FAIL(error, RINGPROOF_OVER_LIMIT, entry->source,
                    "a plan may have up to %d kinds of lock", MAX_PLAN_LOCKS);
    PlanLock lock = {.weight = 1, .count = 1};
    return field_text(pool, &fields[NAME], &lock.name) &&
           read_needs(pool, &fields[NEEDS], plan, &lock.needs) &&
           field_integer(error, &fields[WEIGHT], 1, MAX_WEIGHT, &lock.weight) &&
           read_challenge(error, &fields[CHALLENGE], plan, &lock.challenge) &&
           field_integer(error, &fields[COUNT], 1, MAX_PLAN_GATES, &lock.count) &&
           PUSH(pool, plan->locks, lock);
}

static bool read_list(Pool *pool, const Field *list, const char *what,
                      bool (*read)(Pool *, const Field *, Plan *), Plan *plan) {
    size_t count;
    bool ok = field_list(pool->error, list, "a list", &count);
    for (size_t i = 0; ok && i < count; i++) {
        Field entry = field_item(list, i, what);
        ok = read(pool, &entry, plan);
    }
    return ok;
}

static bool read_gates(Error *error, const Field *field, Plan *plan) {
    int stock = 0;
    for (size_t i = 0; i < plan->locks.count; i++)
        stock += plan->locks.items[i].count;
    if (stock == 0)
        return REFUSE(error, plan->source,
                      "a plan needs a lock, as in `locks: [{needs: Lamp, challenge: 1}]`");
    plan->gates = MIN(stock, DEFAULT_GATES);
    return field_integer(error, field, 1, MAX_PLAN_GATES, &plan->gates) &&
           (plan->gates <= stock ||
            REFUSE(error, field->value->source,
                   "%d gates cannot be drawn from %d locks; add locks, or raise their `count`",
                   plan->gates, stock));
}

bool plan_load(Pool *pool, const char *path, Plan *plan) {
    enum { KEY_ITEMS, SUPPLIES, LOCKS, GATES, KEY_COUNT };
    static const char *const KEYS[KEY_COUNT + 1] = {
        [KEY_ITEMS] = "keys", [SUPPLIES] = "supplies", [LOCKS] = "locks", [GATES] = "gates"};
    *plan = (Plan){.names.pool = pool, .source = {path, 1, 1}};
    Chars text;
    Node root;
    if (!file_read_text(pool, path, MAX_PLAN_SIZE, (Source){.file = path}, &text) ||
        !tree_parse(pool, path, text, &root))
        return false;
    if (root.kind != NODE_MAPPING)
        return REFUSE(pool->error, plan->source,
                      "a plan is a YAML mapping with the lists `keys`, `supplies` and `locks`");
    Field fields[KEY_COUNT];
    return fields_read(pool->error, &root, "a plan", KEYS, fields) &&
           read_list(pool, &fields[KEY_ITEMS], "a key", read_key, plan) &&
           read_list(pool, &fields[SUPPLIES], "a supply", read_supply, plan) &&
           read_list(pool, &fields[LOCKS], "a lock", read_lock, plan) &&
           read_gates(pool->error, &fields[GATES], plan);
}

bool plan_of_keys(Pool *pool, int keys, Plan *plan) {
    *plan = (Plan){.names.pool = pool, .gates = keys};
    bool ok = (keys >= 1 && keys <= MAX_PLAN_GATES) ||
              REFUSE(pool->error, NOWHERE, "a generated maze has up to %d keys, not %d",
                     MAX_PLAN_GATES, keys);
    for (int i = 0; ok && i < keys; i++) {
        char letter = (char)('a' + i);
        PlanLock lock = {.weight = 1, .challenge = i + 1, .count = 1};
        ok = requirement_parse((Chars){&letter, 1}, NOWHERE, &plan->names, &lock.needs) &&
             PUSH(pool, plan->items, (PlanItem){.power = 1, .count = 1}) &&
             PUSH(pool, plan->locks, lock);
    }
    return ok;
}
