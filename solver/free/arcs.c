#include "solver/free/arcs.h"

#include <stdlib.h>

static void push(Circle *circle, ArcSet *set, Arc arc) {
    circle->failed = circle->failed || (arc.from < arc.to && !PUSH(circle->pool, *set, arc));
}

void arcs_add(Circle *circle, ArcSet *set, int64_t from, int64_t to) {
    if (from >= to)
        return;
    int64_t first = wrap(from, circle->period), end = first + MIN(to - from, circle->period);
    push(circle, set, (Arc){first, MIN(end, circle->period)});
    push(circle, set, (Arc){0, end - circle->period});
}

static int by_beginning(const void *a, const void *b) {
    return COMPARE(((const Arc *)a)->from, ((const Arc *)b)->from);
}

ArcSet arcs_settle(ArcSet set) {
    if (set.count == 0)
        return set;
    qsort(set.items, set.count, sizeof(Arc), by_beginning);
    Arc *last = set.items;
    for (size_t i = 1; i < set.count; i++)
        if (set.items[i].from <= last->to)
            last->to = MAX(last->to, set.items[i].to);
        else
            *++last = set.items[i];
    set.count = last + 1 - set.items;
    return set;
}

ArcSet arcs_of(Circle *circle, int64_t from, int64_t to) {
    ArcSet set = {0};
    arcs_add(circle, &set, from, to);
    return arcs_settle(set);
}

ArcSet arcs_common(Circle *circle, ArcSet a, ArcSet b) {
    ArcSet common = {0};
    for (size_t i = 0, j = 0; i < a.count && j < b.count; a.items[i].to < b.items[j].to ? i++ : j++)
        push(circle, &common,
             (Arc){MAX(a.items[i].from, b.items[j].from), MIN(a.items[i].to, b.items[j].to)});
    return common;
}

ArcSet arcs_outside(Circle *circle, ArcSet set) {
    ArcSet outside = {0};
    for (size_t i = 0; i <= set.count; i++)
        push(circle, &outside,
             (Arc){i == 0 ? 0 : set.items[i - 1].to,
                   i == set.count ? circle->period : set.items[i].from});
    return outside;
}

ArcSet arcs_sum(Circle *circle, ArcSet a, int sign, ArcSet b) {
    ArcSet sum = {0};
    for (size_t i = 0; i < a.count; i++)
        for (size_t j = 0; j < b.count; j++) {
            Arc by = sign > 0 ? b.items[j] : (Arc){1 - b.items[j].to, 1 - b.items[j].from};
            arcs_add(circle, &sum, a.items[i].from + by.from, a.items[i].to + by.to - 1);
        }
    return arcs_settle(sum);
}

static int place_in(const void *at, const void *arc) {
    int64_t value = *(const int64_t *)at;
    return (value >= ((const Arc *)arc)->to) - (value < ((const Arc *)arc)->from);
}

bool arcs_hold(ArcSet set, int64_t at) {
    return set.count > 0 && bsearch(&at, set.items, set.count, sizeof(Arc), place_in);
}

static bool meets_at_top(const Circle *circle, ArcSet set) {
    return set.count > 1 && set.items[0].from == 0 && set.items[set.count - 1].to == circle->period;
}

size_t arcs_whole_count(const Circle *circle, ArcSet set) {
    return set.count - meets_at_top(circle, set);
}

Arc arcs_whole(const Circle *circle, ArcSet set, size_t index) {
    bool meets = meets_at_top(circle, set);
    Arc arc = set.items[index + meets];
    if (meets && index + 2 == set.count)
        arc.to += set.items[0].to;
    return arc;
}

Arc arcs_widest(const Circle *circle, ArcSet set) {
    Arc widest = {0};
    for (size_t i = 0; i < arcs_whole_count(circle, set); i++) {
        Arc arc = arcs_whole(circle, set, i);
        widest = arc.to - arc.from > widest.to - widest.from ? arc : widest;
    }
    return widest;
}

/* All but the widest gap. */
Arc arcs_hull(const Circle *circle, ArcSet set) {
    Arc hull = {set.items[0].from, set.items[set.count - 1].to};
    for (size_t i = 1; i < set.count; i++) {
        Arc other = {set.items[i].from, set.items[i - 1].to + circle->period};
        hull = other.to - other.from < hull.to - hull.from ? other : hull;
    }
    return hull;
}
