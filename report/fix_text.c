/* A repair in words. */
#include "report/fix_words.h"

enum { SITE_INDENT = 14, MOST_STATES = 8, MOST_WAYS = 3, MOST_DOORS = 16 };

static Count unwanted(const Repair *repair) {
    return repair->before->findings[RINGPROOF_UNWANTED].count;
}

static void add_headline(const Repair *repair, const Page *page) {
    const Plan *plan = &repair->plan;
    if (plan->outcome != PLAN_REPAIRED)
        page_styled(page, STYLE_BAD, "NO REPAIR");
    else if (!repair_succeeded(repair))
        page_styled(page, STYLE_BAD, "IN DOUBT");
    else
        page_styled(page, STYLE_GOOD, !plan->walls.count ? "PASS" : repair->file ? "FIXED" : "FIX");
    text_add(page->out, " ");
    page_styled(page, STYLE_STRONG, repair->before->name);
    text_add(page->out, " (");
    text_add_printable(page->out, repair->before->file);
    text_add(page->out, "): ");
    if (plan->outcome != PLAN_REPAIRED)
        text_add(page->out, account_reason(repair));
    else if (plan->walls.count == 0)
        text_add(page->out, "it needs no repair");
    else if (!any(unwanted(repair)) && repair->before->play.initial_solved)
        text_format(page->out, "%s to keep the initial state from being solved",
                    phrase_counted(count_of(plan->walls.count), "wall").text);
    else
        text_format(page->out, "%s stop%s %s",
                    phrase_counted(count_of(plan->walls.count), "wall").text,
                    plan->walls.count == 1 ? "s" : "",
                    phrase_counted(unwanted(repair), "unwanted solution").text);
    size_t doubts = repair_result(repair)->doubts.count;
    if (doubts > 0)
        text_format(page->out, "; NOT SURE, with %s about the art",
                    phrase_counted(count_of(doubts), "doubt").text);
    text_add(page->out, "\n");
}

static void add_wall(const Repair *repair, const Page *page, const Wall *wall, int label_width) {
    WallSite site = account_wall(repair, wall);
    text_repeat(page->out, " ", SITE_INDENT);
    if (wall->kind == WALL_IN_DOOR) {
        site_add(page->out, repair->before, &site.middle, label_width);
    } else {
        site.middle.source = site.from.source;
        site_add(page->out, repair->before, &site.middle, label_width);
        text_add(page->out, " to ");
        site_add_source(page->out, &site.to);
    }
    text_add(page->out, "\n");
}

static void add_walls(const Repair *repair, const Page *page) {
    const Walls *walls = &repair->plan.walls;
    int label_width = 0;
    for (size_t i = 0; i < walls->count; i++)
        label_width = MAX(label_width, site_label_width(repair->before, walls->items[i].door.ring));
    page_paragraph(page, "Walls", "Placed as drawn. %s",
                   repair->plan.proven_least ? "This number is proven least: no fewer doors do."
                                             : "This number is not proven least.");
    for (size_t i = 0; i < walls->count; i++)
        add_wall(repair, page, &walls->items[i], label_width);
    text_add(page->out, "\n");
}

static void add_file(const Page *page, const char *label, const char *path, const char *note) {
    text_add(page->out, "  ");
    page_style(page, STYLE_STRONG);
    text_format(page->out, "%-10s", label);
    page_style(page, STYLE_RESET);
    text_add_printable(page->out, path);
    text_format(page->out, "%s\n", note);
}

static void add_files(const Repair *repair, const Page *page) {
    add_file(page, "Wrote", repair->file, "");
    for (size_t i = 0; i < repair->patched.count; i++)
        add_file(page, "", repair->patched.items[i], " (patched)");
    for (size_t i = 0; i < repair->copied.count; i++)
        add_file(page, "", repair->copied.items[i], " (unchanged)");
    if (repair->comparison)
        add_file(page, "", repair->comparison, " (before and after)");
    page_paragraph(page, "Verified", "the files as written %s, with %s of %s solved",
                   repair->after->passed ? "pass" : "fail only for doubts",
                   phrase_number(repair->after->findings[RINGPROOF_SOLVED].count).text,
                   phrase_counted(repair->after->states, "state").text);
    page_engines(page, repair->after);
}

static void add_command(const Repair *repair, const Page *page) {
    Text command = {0};
    const char *file = repair->before->file;
    text_add(&command, file[0] == '-' ? "ringproof fix ./" : "ringproof fix ");
    text_add_shell_word(&command, file);
    text_add(&command, " -o fixed");
    page_paragraph(page, "Next", "Nothing was written. For a repaired copy, run:");
    page_command(page, text_string(&command));
    text_free_part(page->out, &command);
}

static void add_way(const Repair *repair, const Page *page, const Obstacle *obstacle) {
    size_t shown = MIN(obstacle->doors.count, MOST_DOORS);
    int label_width = 0;
    for (size_t i = 0; i < shown; i++)
        label_width =
            MAX(label_width, site_label_width(repair->before, obstacle->doors.items[i].ring));
    for (size_t i = 0; i < shown; i++) {
        Site site = account_door(repair, &obstacle->doors.items[i]);
        text_repeat(page->out, " ", SITE_INDENT);
        site_add(page->out, repair->before, &site, label_width);
        text_add(page->out, "\n");
    }
    if (shown < obstacle->doors.count)
        page_paragraph(page, "", "And %s (see --format json).",
                       phrase_counted(count_of(obstacle->doors.count - shown), "other door").text);
}

static void add_obstacles(const Repair *repair, const Page *page) {
    const Plan *plan = &repair->plan;
    for (size_t i = 0; i < MIN(plan->obstacles.count, MOST_STATES); i++) {
        Text words = {0};
        account_add_obstacle(repair, &plan->obstacles.items[i], &words);
        page_paragraph(page, i == 0 ? "Examples" : "", "%s", text_string(&words));
        text_free_part(page->out, &words);
        if (i < MOST_WAYS)
            add_way(repair, page, &plan->obstacles.items[i]);
    }
    if (plan->obstacles.count > MOST_STATES)
        page_paragraph(page, "", "And more (see --format json).");
    if (plan->outcome == PLAN_INTENDED_MISSING && repair->before->why_missing)
        page_paragraph(page, "Why", "%s", repair->before->why_missing);
    if (plan->obstacles.count > 0)
        text_add(page->out, "\n");

    Text advice = {0};
    account_add_advice(repair, &advice);
    page_paragraph(page, "Next", "%s", text_string(&advice));
    text_free_part(page->out, &advice);
}

static void add_doubts(const Repair *repair, const Page *page) {
    const Result *result = repair_result(repair);
    if (result->doubts.count == 0)
        return;
    text_add(page->out, "\n");
    if (repair->file || !repair->after) {
        page_doubts(page, repair->file ? repair->file : result->file, result);
        return;
    }
    /* These are about art that is in no file yet, so they can be neither drawn nor accepted. */
    for (size_t i = 0; i < result->doubts.count; i++)
        page_paragraph(page, "Doubt", "With these walls: %s", result->doubts.items[i].message);
}

void account_as_text(const Repair *repair, const Page *page) {
    bool repaired = repair->plan.outcome == PLAN_REPAIRED;
    bool has_walls = repaired && repair->plan.walls.count > 0;
    add_headline(repair, page);
    if (!repaired || has_walls || repair->file)
        text_add(page->out, "\n");
    if (!repaired)
        add_obstacles(repair, page);
    if (has_walls)
        add_walls(repair, page);
    if (repair->file)
        add_files(repair, page);
    else if (has_walls)
        add_command(repair, page);
    add_doubts(repair, page);
}
