/* ringproof_shuffle: finds a layout or counts failures, and reports. */
#include "items/shuffle/fill.h"
#include "items/shuffle/rewrite.h"
#include "puzzles/open.h"
#include "report/page.h"
#include "report/shuffle_remark.h"
#include "report/values.h"
#include "support/platform/threads.h"

#include <stdio.h>

enum { DEFAULT_ATTEMPTS = 100000 };

static const char *const FILL_NAMES[] = {[RINGPROOF_FILL_ASSUMED] = "assumed",
                                         [RINGPROOF_FILL_FORWARD] = "forward",
                                         [RINGPROOF_FILL_RANDOM] = "random"};

typedef struct {
    Pool pool;
    const ringproof_world *world;
    const ringproof_shuffle_options *options;
    FillRules rules;
    Job job;
    uint64_t attempts, failures;
    Text file, remark;
} Shuffle;

static bool check_request(const Shuffle *shuffle) {
    const ringproof_shuffle_options *options = shuffle->options;
    const World *world = &shuffle->world->world;
    Error *error = shuffle->pool.error;
    if ((size_t)options->fill >= LENGTH(FILL_NAMES) ||
        (options->format != RINGPROOF_TEXT && options->format != RINGPROOF_JSON) ||
        MAX(options->seed, MAX(options->attempts, options->trials)) > RINGPROOF_MAX_SHUFFLE_NUMBER)
        return REFUSE(error, NOWHERE,
                      "a shuffle needs a known fill, text or JSON, and numbers below 2^63");
    if (shuffle->world->maze && shuffle->world->maze->puzzle.keys.count == 0)
        return REFUSE(error, ((Source){world->file, 1, 1}),
                      "this maze has no keys to shuffle; add `items`, or letters to its maps");
    return options->all_accessible || world_require_goal(world, error);
}

/* The members that both JSON reports start with. */
static json_t *rules_value(const Shuffle *shuffle) {
    return json_pack("{s:s, s:I, s:s}", "fill", FILL_NAMES[shuffle->rules.fill], "seed",
                     (json_int_t)shuffle->rules.seed, "accessible",
                     shuffle->rules.all_accessible ? "all" : "goal");
}

static void write_json(json_t *report, Text *out) {
    values_write(out, report, JSON_INDENT(2));
    text_add(out, "\n");
}

static bool run_trials(Shuffle *shuffle, Text *out) {
    uint64_t trials = shuffle->attempts = shuffle->options->trials;
    if (!fill_count_failures(&shuffle->pool, &shuffle->world->logic, shuffle->rules, trials,
                             &shuffle->job, &shuffle->failures))
        return false;
    if (shuffle->options->format == RINGPROOF_JSON) {
        write_json(
            values_join(rules_value(shuffle), json_pack("{sI sI}", "trials", (json_int_t)trials,
                                                        "failures", (json_int_t)shuffle->failures)),
            out);
    } else {
        text_format(out, "%s fill failed in %s of %s (%.3f%%)\n", FILL_NAMES[shuffle->rules.fill],
                    phrase_number(count_of(shuffle->failures)).text, counted(trials, "trial").text,
                    100 * (double)shuffle->failures / (double)trials);
    }
    return true;
}

static bool has_layout(const Shuffle *shuffle) {
    return shuffle->failures < shuffle->attempts;
}

static bool search(Shuffle *shuffle, Filler *filler) {
    if (!fill_has_hope(filler)) {
        text_format(&shuffle->remark,
                    "no layout can work: even with every item that moves in hand, %s is out of "
                    "reach; `ringproof playthrough` shows what is locked",
                    shuffle->rules.all_accessible ? "a slot or the goal" : "the goal");
        return true;
    }
    const Logic *logic = &shuffle->world->logic;
    uint64_t limit = shuffle->options->attempts;
    if (limit == 0)
        limit = DEFAULT_ATTEMPTS / (fill_mends(logic, shuffle->rules) ? 1 + MAX_MENDS : 1);
    job_begin(&shuffle->job, "shuffling", limit);
    while (shuffle->attempts < limit && !fill_attempt(filler, shuffle->attempts++)) {
        shuffle->failures++;
        if (filler->gave_up) {
            *shuffle->pool.error = filler->error;
            return false;
        }
        if (!job_advance(&shuffle->job, 1))
            break;
    }
    if (!has_layout(shuffle) && logic->moment)
        text_format(
            &shuffle->remark,
            "%s fill found no layout that is won in every order in %s; raise --attempts, or "
            "see with `ringproof playthrough` whether a lock or a drop loses wherever the "
            "items lie",
            FILL_NAMES[shuffle->rules.fill], counted(shuffle->attempts, "attempt").text);
    else if (!has_layout(shuffle))
        text_format(&shuffle->remark, "%s fill found no winnable layout in %s; %s",
                    FILL_NAMES[shuffle->rules.fill], counted(shuffle->attempts, "attempt").text,
                    shuffle->rules.fill == RINGPROOF_FILL_ASSUMED
                        ? "raise --attempts, or give the items more slots that are open early"
                        : "raise --attempts, or try --fill assumed");
    return job_end(&shuffle->job, shuffle->pool.error);
}

static bool rewrite(Shuffle *shuffle, const uint32_t *items) {
    const ringproof_world *world = shuffle->world;
    if (!world->maze) {
        witsaff_rewrite(&world->world, items, &shuffle->file);
        return true;
    }
    const char *destination =
        shuffle->options->destination ? shuffle->options->destination : "shuffled.yaml";
    const char *text = maze_rewrite(&shuffle->pool, world->maze, items, destination);
    text_add(&shuffle->file, text ? text : "");
    return text &&
           maze_compare(world->maze, destination, text, job_options(shuffle->options->verifying),
                        &shuffle->remark, shuffle->pool.error);
}

static json_t *layout_value(const World *world, const uint32_t *items) {
    json_t *slots = json_array();
    for (uint32_t slot = 0; slot < world->slots.count; slot++)
        slots = values_append(
            slots, json_pack("{so so}", "item", string_value(world->strings[items[slot]]),
                             "location", string_value(world_find(world, slot).place)));
    return slots;
}

static json_t *report_value(const Shuffle *shuffle, const uint32_t *items) {
    json_t *report =
        values_set(rules_value(shuffle), "winnable", json_boolean(has_layout(shuffle)));
    report = values_set(report, "attempts", json_integer((json_int_t)shuffle->attempts));
    if (shuffle->remark.length)
        report = values_set(report, "remark", string_value(text_string(&shuffle->remark)));
    if (!has_layout(shuffle))
        return report;
    report = values_set(report, "layout", layout_value(&shuffle->world->world, items));
    return values_set(report, "text", string_value(text_string(&shuffle->file)));
}

static bool find_layout(Shuffle *shuffle, Text *out) {
    Filler filler;
    if (!filler_init(&shuffle->pool, &shuffle->world->logic, shuffle->rules, &filler) ||
        !search(shuffle, &filler))
        return false;
    if (has_layout(shuffle)) {
        fill_rest(&filler);
        if (!rewrite(shuffle, filler.layout.items))
            return false;
    }
    if (shuffle->options->format == RINGPROOF_JSON)
        write_json(report_value(shuffle, filler.layout.items), out);
    else
        text_add(out, text_string(&shuffle->file));
    return true;
}

char *ringproof_shuffle(const ringproof_world *world, const ringproof_shuffle_options *options,
                        ringproof_shuffle_outcome *outcome, ringproof_error *error) {
    Shuffle shuffle = {.pool.error = error,
                       .world = world,
                       .options = options,
                       .rules = {options->fill, options->all_accessible, options->seed},
                       .job = job_of(options->verifying)};
    Text out = {0};
    bool ok = check_request(&shuffle) &&
              (options->trials ? run_trials(&shuffle, &out) : find_layout(&shuffle, &out));
    *outcome = (ringproof_shuffle_outcome){shuffle.attempts, shuffle.failures, ""};
    snprintf(outcome->remark, sizeof outcome->remark, "%s", text_string(&shuffle.remark));
    text_free_part(&out, &shuffle.file);
    text_free_part(&out, &shuffle.remark);
    pool_free(&shuffle.pool);
    if (ok)
        return text_finish(&out, error);
    text_free(&out);
    return NULL;
}
