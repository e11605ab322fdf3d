#include "puzzles/logic/world.h"

#include "support/numbers.h"

#include <stdlib.h>

static int compare_tags(const void *a, const void *b) {
    return COMPARE(*(const uint32_t *)a, *(const uint32_t *)b);
}

static void sort_distinct(Tags *tags) {
    qsort(tags->items, tags->count, sizeof *tags->items, compare_tags);
    size_t kept = 1;
    for (size_t i = 1; i < tags->count; i++)
        if (tags->items[i] != tags->items[kept - 1])
            tags->items[kept++] = tags->items[i];
    tags->count = kept;
}

bool name_parse(Chars text, Source source, Names *names, uint32_t *name) {
    Term term;
    if (!term_parse(text, source, names, &term))
        return false;
    *name = term.name;
    return term.count == 1 || REFUSE(names->pool->error, term.source,
                                     "only items can be counted; remove `%ux`", term.count);
}

bool tags_parse(Chars text, Source source, Names *names, Tags *tags) {
    if (chars_trim_start(text).size == 0)
        return true;
    for (;;) {
        Chars written = {text.start, chars_span_until(text, ",")};
        uint32_t tag;
        if (!name_parse(written, source, names, &tag) || !PUSH(names->pool, *tags, tag))
            return false;
        if (written.size == text.size)
            break;
        source.column += chars_width(written) + 1;
        text = chars_after(text, written.size + 1);
    }
    sort_distinct(tags);
    return true;
}

static bool is_counted(const Tags *counted, uint32_t tag) {
    return !counted || (counted->count > 0 &&
                        bsearch(&tag, counted->items, counted->count, sizeof tag, compare_tags));
}

static bool find_group(Intern *groups, Tags *key, const Tags *counted, Slot *slot) {
    key->count = 0;
    for (size_t i = 0; i < slot->tags.count; i++)
        if (is_counted(counted, slot->tags.items[i]) &&
            !PUSH(groups->pool, *key, slot->tags.items[i]))
            return false;
    /* The closing mark keeps the key of a slot without tags from being empty. */
    return PUSH(groups->pool, *key, INTERN_NONE) &&
           (slot->group = intern_add(groups, key->items, key->count * sizeof *key->items)) !=
               INTERN_NONE;
}

bool world_group(World *world, const Tags *counted) {
    SCOPED Pool scratch = pool_scratch(world->names.pool);
    Intern groups = {.pool = &scratch};
    Tags key = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < world->slots.count; i++) {
        Slot *slot = &world->slots.items[i];
        if (i > 0 && slot->tags.items == slot[-1].tags.items &&
            slot->tags.count == slot[-1].tags.count)
            slot->group = slot[-1].group;
        else
            ok = find_group(&groups, &key, counted, slot);
    }
    world->group_count = (uint32_t)intern_count(&groups);
    return ok;
}
