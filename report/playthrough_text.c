#include "report/playthrough.h"

static void add_counted(Text *out, const char *name, size_t count) {
    if (count > 1)
        text_format(out, "%zux ", count);
    text_add_printable(out, name);
}

static void add_find(Text *out, ringproof_find find, size_t count) {
    text_add(out, "  ");
    add_counted(out, find.item, count);
    text_say(out, " @ %s", find.place);
}

/* Each name is one string, so equal finds are equal pointers. */
static void write_sphere(Text *out, ringproof_sphere sphere) {
    for (size_t first = 0, end = 0; first < sphere.find_count; first = end) {
        ringproof_find find = sphere.finds[first];
        while (end < sphere.find_count && sphere.finds[end].item == find.item &&
               sphere.finds[end].place == find.place)
            end++;
        add_find(out, find, end - first);
        text_add(out, "\n");
    }
}

/* Choices are numbered, and what is taken stands between them. */
static void write_order(Text *out, const ringproof_action *actions, size_t count) {
    for (size_t i = 0, choices = 0; i < count; i++) {
        ringproof_action action = actions[i];
        if (action.kind == RINGPROOF_TAKE)
            text_say(out, "      take %s @ %s", action.items, action.place);
        else if (action.kind == RINGPROOF_UNLOCK)
            text_say(out, "%4zu. spend %s to open the way from %s to %s (line %d)", ++choices,
                     action.items, action.from, action.place, action.line);
        else
            text_say(out, "%4zu. go from %s to %s, with no way back (line %d)", ++choices,
                     action.from, action.place, action.line);
        text_add(out, "\n");
    }
}

static void write_choices(Text *out, const ringproof_playthrough_data *data) {
    if (data->win_count > 0)
        text_add(out, "\nAn order that wins:\n");
    write_order(out, data->win, data->win_count);
    if (!data->has_trap) {
        text_add(out, "\nNo order of choices loses the game.\n");
        return;
    }
    text_add(out, "\nTrap: this order loses the game, and none does so in fewer choices:\n");
    write_order(out, data->trap, data->trap_count);
    text_format(out, "The goal is then out of reach for good%s\n",
                data->stranded_count > 0 ? ", and this is stranded:"
                                         : ", though no item is stranded.");
    write_sphere(out, (ringproof_sphere){data->stranded, data->stranded_count});
}

static void add_lack(Text *out, ringproof_lack lack) {
    text_add(out, lack.is_technique ? "the technique " : "");
    add_counted(out, lack.name, lack.count);
    if (lack.is_technique)
        text_add(out, " (off)");
    else if (lack.supply == 0)
        text_add(out, " (found nowhere)");
    else if (lack.supply < lack.count)
        text_format(out, " (of only %u)", lack.supply);
}

static void write_obstacle(Text *out, ringproof_obstacle obstacle) {
    if (obstacle.find.item)
        add_find(out, obstacle.find, 1);
    else
        text_add(out, "  The goal");
    text_add(out, obstacle.lack_count > 0 ? " is locked behind " : " has no way in");
    for (size_t i = 0; i < obstacle.lack_count; i++) {
        text_add(out, i > 0 ? ", " : "");
        add_lack(out, obstacle.lacks[i]);
    }
    text_add(out, "\n");
}

static void write_shut(Text *out, const World *world, const Gate *gate) {
    text_say(out, "  The player is stopped at %s", gate->label);
    for (size_t i = 0; i < gate->needs.count; i++)
        for (size_t j = 0; j < gate->needs.items[i].count; j++) {
            Term term = gate->needs.items[i].items[j];
            text_add(out, j > 0 ? " and " : i > 0 ? ", or " : ", which needs ");
            add_counted(out, world->strings[term.name], term.count);
        }
    text_add(out, "\n");
}

static void write_stage(Text *out, size_t sphere, Stage stage) {
    text_format(out, "%6zu  %12d  %11d", sphere, stage.power_before, stage.power);
    if (stage.hardest)
        text_say(out, "  %9d  %s", stage.hardest->challenge, stage.hardest->label);
    text_add(out, "\n");
}

static void write_spike(Text *out, Spike spike) {
    Source source = spike.gate->source;
    text_say(out, "%s:%d:%d: warning: a spike: %s has challenge %d, ", source.file, source.line,
             source.column, spike.gate->label, spike.gate->challenge);
    if (spike.kind == SPIKE_JUMP)
        text_format(
            out, "and the hardest gate before it only %d; lower it, or put a gate between them\n",
            spike.against);
    else
        text_format(
            out,
            "and the power to be had before it is only %d; lower it, or put a supply before it\n",
            spike.against);
}

static void write_progression(Text *out, const World *world, const Progression *progression) {
    text_format(out,
                "\nPower against challenge, taking every item%s:\n"
                "Sphere  Power before  Power after  Challenge  Hardest gate\n",
                world->has_places ? " as if no key were spent" : "");
    for (size_t i = 0; i < progression->stages.count; i++)
        write_stage(out, i, progression->stages.items[i]);
    text_add(out, progression->spikes.count > 0 ? "\n" : "\nNo spikes.\n");
    for (size_t i = 0; i < progression->spikes.count; i++)
        write_spike(out, progression->spikes.items[i]);
}

void playthrough_as_text(const World *world, const ringproof_playthrough_data *data,
                         const Progression *progression, Text *out) {
    size_t spheres = data->sphere_count, items = 0;
    for (size_t i = 0; i < spheres; i++) {
        text_format(out, "Sphere %zu\n", i);
        write_sphere(out, data->spheres[i]);
        items += data->spheres[i].find_count;
    }
    const char *verdict = data->winnable ? "Winnable" : "Not winnable";
    text_format(out, "%s%s: %s %zu of %zu item%s, in %zu sphere%s.\n", spheres > 0 ? "\n" : "",
                world->goal.count == 0 ? "No goal was given" : verdict,
                data->culled        ? "this way takes"
                : data->has_choices ? "one order or another takes"
                                    : "the player can take",
                items, world->slots.count, plural(world->slots.count), spheres, plural(spheres));
    if (!data->winnable && data->trap_count > 0) {
        text_add(out, "\nEvery order loses. This one takes the most:\n");
        write_order(out, data->trap, data->trap_count);
        text_add(out, "And then:\n");
    } else if (data->winnable && data->has_choices && world->goal.count > 0) {
        write_choices(out, data);
    } else if (data->winnable && data->has_choices) {
        text_add(out, "Give a goal to learn whether some order of choices loses the game.\n");
    }
    for (size_t i = 0; i < data->obstacle_count; i++)
        write_obstacle(out, data->obstacles[i]);
    if (data->obstacles_left_out > 0)
        text_format(out, "  and at least %zu more\n", data->obstacles_left_out);

    for (size_t i = 0; !data->winnable && i < progression->shut.count; i++)
        write_shut(out, world, progression->shut.items[i]);
    if (progression->is_rated)
        write_progression(out, world, progression);
}
