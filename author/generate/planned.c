#include "author/generate/planned.h"

#include "author/generate/progression/add_keys.h"
#include "puzzles/file/write.h"

bool planned_request(Pool *pool, const ringproof_generate_options *options,
                     LayoutRequest *request) {
    if (!options->plan && options->keys == 0)
        return true;
    if (options->plan && options->keys != 0)
        return REFUSE(pool->error, NOWHERE, "give --plan or --keys, not both");
    Plan *plan = NEW(pool, Plan, 1);
    Schedule *schedule = plan ? NEW(pool, Schedule, 1) : NULL;
    request->furnish = furnish_by_schedule;
    request->user = schedule;
    return schedule &&
           (options->plan ? plan_load(pool, options->plan, plan)
                          : plan_of_keys(pool, options->keys, plan)) &&
           schedule_draw(pool->error, plan, options->seed, schedule);
}

/* As one quoted scalar. A name alone is a single term. */
static void add_quoted_clause(Text *out, const Names *names, const Clause *clause) {
    Text words = {0};
    clause_write(&words, names, clause);
    quote_add(out, chars_of(text_string(&words)));
    text_free_part(out, &words);
}

static void write_key_letter(Text *out, const Puzzle *puzzle, uint32_t name) {
    for (size_t i = 0; i < puzzle->keys.count; i++) {
        const Key *key = &puzzle->keys.items[i];
        if (key->name != name)
            continue;
        text_format(out, "  %c: {name: ", key->letter);
        Term alone = {.name = name, .count = 1};
        add_quoted_clause(out, &puzzle->names, &(Clause){.items = &alone, .count = 1});
        text_format(out, ", power: %d}\n", key->power);
        return;
    }
}

void planned_write_legend(Text *out, const LayoutRequest *request, const Layout *layout) {
    const Schedule *schedule = request->user;
    const Puzzle *puzzle = &layout->puzzle;
    if (!schedule)
        return;
    text_add(out, "\nlegend: # the gates are in the order that they are met\n");
    for (uint32_t name = 0; name < intern_count(&puzzle->names); name++)
        write_key_letter(out, puzzle, name);
    for (size_t i = 0; i < puzzle->gates.count; i++) {
        const Stage *stage = &schedule->stages[i];
        text_format(out, "  %c: {needs: ", puzzle->gates.items[i].letter);
        add_quoted_clause(out, &puzzle->names, stage->needs);
        text_format(out, ", challenge: %d}", stage->lock->challenge);
        if (stage->lock->name) {
            text_add(out, " # ");
            quote_add(out, chars_of(stage->lock->name));
        }
        text_add(out, "\n");
    }
}
