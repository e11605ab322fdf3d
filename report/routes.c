/* The text report's account of the unwanted states: a few routes, and the doors to blame. */
#include "report/doors.h"

#include "puzzles/art/units.h"
#include "puzzles/states/state_list.h"
#include "report/page.h"
#include "support/numbers.h"
#include "verifier/routes/groups.h"

#include <stdio.h>

enum { MOST_ROUTES = 8, MOST_DOORS = 16, MOST_WHOLE_WAYS = 3, DOOR_INDENT = 12 };

typedef struct {
    const Page *page;
    const Result *result;
    size_t listed; /* the unwanted states that the report covers */
    size_t routes; /* among those */
} Teller;

static void add_door(const Teller *teller, const Way *way, size_t number, int label_width) {
    const Page *page = teller->page;
    const ringproof_door *door = &way->doors[number];
    const char *mark = !door->offending                              ? " "
                       : door_is_shared(way, number, teller->listed) ? "*"
                                                                     : "+";
    text_repeat(page->out, " ", DOOR_INDENT);
    page_style(page, door->offending ? STYLE_BAD : STYLE_FAINT);
    text_format(page->out, "%s ", mark);
    place_add(page->out, teller->result, &door->place, label_width);
    place_add_source(page->out, &door->place);
    page_style(page, STYLE_RESET);
    text_add(page->out, "\n");
}

/* A long way, or one of many, shows only its offending doors if it has any. Returns how many doors
 * were left out. */
static size_t add_doors(const Teller *teller, const RouteGroup *group) {
    const Way *way = &group->way;
    bool only_offending = (way->count > MOST_DOORS || teller->routes > MOST_WHOLE_WAYS) &&
                          group->kind == ROUTE_OFFENDING;
    int label_width = 0;
    for (size_t i = 0; i < way->count; i++)
        label_width = MAX(label_width, ring_label_width(teller->result, way->doors[i].place.ring));
    size_t shown = 0;
    for (size_t i = 0; i < way->count && shown < MOST_DOORS; i++)
        if (!only_offending || way->doors[i].offending) {
            add_door(teller, way, i, label_width);
            shown++;
        }
    return way->count - shown;
}

static void add_gap(const Result *result, const RouteGroup *group, Text *words) {
    const Gap *gap = &group->gap;
    if (result->is_exact)
        text_format(words, "Narrowest gap at a door: %.3g°", gap->width);
    else
        text_format(words, "Narrowest gap: %g %s",
                    units_rounded(result->pixels_per_unit, gap->width),
                    units_name(result->pixels_per_unit));
    const char *first = ring_label(result, gap->rings[0]);
    if (gap->unplaced)
        text_add(words, ".");
    else if (gap->rings[0] != gap->rings[1])
        text_format(words, ", between %s and %s.", first, ring_label(result, gap->rings[1]));
    else
        text_format(words, ", in a %s of %s.", gap->in_corridor ? "corridor" : "door", first);
}

static void add_footnote(const Teller *teller, const RouteGroup *group, size_t doors_left_out) {
    Text words = {0};
    if (doors_left_out != 0)
        text_format(&words, "And %s (see --format json). ",
                    counted(doors_left_out, "other door").text);
    if (group->gap.known)
        add_gap(teller->result, group, &words);
    if (words.length != 0 || words.failed)
        page_text(teller->page, "", words);
}

static void add_cause(const Teller *teller, const RouteGroup *group, Text *words) {
    size_t shared = 0;
    for (size_t i = 0; i < group->way.count; i++)
        shared += door_is_shared(&group->way, i, teller->listed);
    if (group->kind == ROUTE_OFFENDING)
        text_format(words, ", through the door%s marked *.", shared == 1 ? "" : "s");
    else if (group->kind == ROUTE_UNKNOWN)
        text_add(words, ". Its doors are not known.");
    else
        text_add(words, group->way.count ? ", through intended doors only." : ", through no door.");
}

static void add_route(const Teller *teller, size_t number) {
    const RouteGroup *group = &teller->result->routes.groups.items[number];
    size_t count = route_count(teller->result, number, teller->listed);
    Text words = {0};
    text_format(&words, "%s%s%s", counted(count, "state").text, count == 1 ? ", " : " such as ",
                state_words(group->example, teller->result->ring_count).text);
    add_cause(teller, group, &words);

    char label[32];
    snprintf(label, sizeof label, "Route %zu", number + 1);
    page_text(teller->page, label, words);
    add_footnote(teller, group, add_doors(teller, group));
    text_add(teller->page->out, "\n");
}

static void add_legend(const Teller *teller, Text *words) {
    bool has_doors = false, has_shared = false, has_unshared = false;
    for (size_t i = 0; i < MIN(teller->routes, MOST_ROUTES); i++) {
        const Way *way = &teller->result->routes.groups.items[i].way;
        for (size_t j = 0; j < way->count; j++) {
            bool shared = door_is_shared(way, j, teller->listed);
            has_doors = true;
            has_shared |= shared;
            has_unshared |= way->doors[j].offending && !shared;
        }
    }
    if (has_doors)
        text_add(words, " Doors run from start to goal, and are placed as drawn.");
    if (!has_shared)
        return;
    const Result *result = teller->result;
    text_add(words, count_equal(result->intended, result->findings[RINGPROOF_MISSING].count)
                        ? " With no intended way to compare, every door is marked:"
                        : " No intended way takes a marked door:");
    text_format(words, " * is taken by all the route's states%s.",
                has_unshared ? ", + by some" : "");
}

static void add_heading(const Teller *teller) {
    const Finding *unwanted = &teller->result->findings[RINGPROOF_UNWANTED];
    Text words = {0};
    text_format(&words, "%s %s ", counted(teller->routes, "route").text,
                teller->routes == 1 ? "covers" : "cover");
    if (any(finding_left_out(unwanted, teller->listed)))
        text_format(&words, "only the %s; raise --limit to cover more.",
                    counted(teller->listed, "listed state").text);
    else
        text_add(&words, "every unwanted solution.");
    add_legend(teller, &words);
    page_text(teller->page, "Routes", words);
    text_add(teller->page->out, "\n");
}

void page_routes(const Page *page, const Result *result) {
    size_t listed = finding_shown(&result->findings[RINGPROOF_UNWANTED], page->limit);
    size_t routes = routes_shown(&result->routes, listed);
    if (routes == 0)
        return;
    Teller teller = {page, result, listed, routes};
    add_heading(&teller);
    size_t states_left = teller.listed;
    for (size_t i = 0; i < MIN(routes, MOST_ROUTES); i++) {
        add_route(&teller, i);
        states_left -= route_count(result, i, teller.listed);
    }
    if (routes > MOST_ROUTES) {
        page_paragraph(page, "", "And %s with %s; --format json gives all.",
                       counted(routes - MOST_ROUTES, "more route").text,
                       counted(states_left, "state").text);
        text_add(page->out, "\n");
    }
}
