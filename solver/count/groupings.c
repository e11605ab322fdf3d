#include "solver/count/groupings.h"

#include "support/groups.h"

#include <string.h>

bool groupings_begin(Intern *groupings) {
    const uint32_t apart[FIRST_ROOM_MEMBER] = {GOAL_MEMBER, START_MEMBER};
    return intern_add(groupings, apart, sizeof apart) != INTERN_NONE;
}

/* Leaves the outer layer's grouping at the front of `groups`, unless it is decided. */
static uint32_t join(const Merges *merges, const uint32_t *merge, const uint32_t *grouping,
                     uint32_t *groups) {
    uint32_t outer = merges->outer_members;
    memcpy(groups, merge, (outer + merges->inner_members) * sizeof *groups);
    for (uint32_t member = 1; member < merges->inner_members; member++)
        if (grouping[member] != member)
            groups_join(groups, outer + member, outer + grouping[member]);
    if (groups[START_MEMBER] == GOAL_MEMBER)
        return GROUPING_SOLVED;

    bool has_way_on[FIRST_ROOM_MEMBER] = {false, false};
    for (uint32_t member = FIRST_ROOM_MEMBER; member < outer; member++) {
        uint32_t lowest = groups[member] = groups[groups[member]];
        has_way_on[GOAL_MEMBER] |= lowest == GOAL_MEMBER;
        has_way_on[START_MEMBER] |= lowest == START_MEMBER;
    }
    for (int mark = 0; mark < FIRST_ROOM_MEMBER; mark++)
        if (merges->needs_way_on[mark] && !has_way_on[mark])
            return GROUPING_DEAD;
    return FIRST_GROUPING;
}

bool groupings_cross(Pool *scratch, const Merges *merges, const Intern *inner, Intern *outer,
                     Crossing *crossing) {
    uint32_t *groups = NEW(scratch, uint32_t, merges->outer_members + merges->inner_members);
    if (!groups)
        return false;
    uint32_t *next = crossing->next + (size_t)FIRST_GROUPING * crossing->merges;
    for (uint32_t grouping = 0; grouping < intern_count(inner); grouping++)
        for (uint32_t merge = 0; merge < crossing->merges; merge++, next++) {
            *next = join(merges, intern_key(&merges->distinct, merge), intern_key(inner, grouping),
                         groups);
            if (*next != FIRST_GROUPING)
                continue;
            uint32_t id = intern_add(outer, groups, merges->outer_members * sizeof *groups);
            if (id == INTERN_NONE)
                return false;
            *next += id;
        }
    return true;
}
