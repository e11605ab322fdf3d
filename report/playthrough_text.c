#include "items/open.h"
#include "items/playthrough.h"

static void add_counted(Text *out, const World *world, uint32_t name, size_t count) {
    if (count > 1)
        text_format(out, "%zux ", count);
    text_add_name(out, world, name);
}

static void add_find(Text *out, const World *world, const Slot *slot, size_t count) {
    add_counted(out, world, slot->item, count);
    text_add(out, " @ ");
    text_add_name(out, world, slot->place);
}

static void write_sphere(Text *out, const World *world, const Sphere *sphere) {
    const Slot *slots = world->slots.items;
    for (size_t first = 0, end = 0; first < sphere->count; first = end) {
        const Slot *slot = &slots[sphere->items[first]];
        while (end < sphere->count && slots[sphere->items[end]].item == slot->item &&
               slots[sphere->items[end]].place == slot->place)
            end++;
        text_add(out, "  ");
        add_find(out, world, slot, end - first);
        text_add(out, "\n");
    }
}

static void add_lack(Text *out, const Logic *logic, Lack lack) {
    if (lack.kind == LACKS_TECHNIQUE)
        text_add(out, "the technique ");
    add_counted(out, logic->world, lack.name, lack.count);
    uint32_t supply = logic->copies[lack.name] + logic->held[lack.name];
    if (lack.kind == LACKS_COPIES && supply > 0)
        text_format(out, " (of only %u)", supply);
    else if (lack.kind != LACKS_ITEM)
        text_add(out, lack.kind == LACKS_COPIES ? " (found nowhere)" : " (off)");
}

static void write_obstacle(Text *out, const Logic *logic, const Obstacle *obstacle) {
    text_add(out, obstacle->slot == THE_GOAL ? "  The goal" : "  ");
    if (obstacle->slot != THE_GOAL)
        add_find(out, logic->world, &logic->world->slots.items[obstacle->slot], 1);
    text_add(out, obstacle->lacks.count > 0 ? " is locked behind " : " has no way in");
    for (size_t i = 0; i < obstacle->lacks.count; i++) {
        text_add(out, i > 0 ? ", " : "");
        add_lack(out, logic, obstacle->lacks.items[i]);
    }
    text_add(out, "\n");
}

static const char *verdict_of(const Story *story) {
    if (story->logic->world->goal.count == 0)
        return "No goal was given:";
    return story->playthrough.winnable ? "Winnable:" : "Not winnable:";
}

static void write_shut(Text *out, const World *world, const Gate *gate) {
    text_add(out, "  The player is stopped at ");
    text_add_printable(out, gate->label);
    for (size_t i = 0; i < gate->needs.count; i++)
        for (size_t j = 0; j < gate->needs.items[i].count; j++) {
            Term term = gate->needs.items[i].items[j];
            text_add(out, j > 0 ? " and " : i > 0 ? ", or " : ", which needs ");
            add_counted(out, world, term.name, term.count);
        }
    text_add(out, "\n");
}

static void write_stage(Text *out, size_t sphere, Stage stage) {
    text_format(out, "%6zu  %12d  %11d", sphere, stage.power_before, stage.power);
    if (stage.hardest) {
        text_format(out, "  %9d  ", stage.hardest->challenge);
        text_add_printable(out, stage.hardest->label);
    }
    text_add(out, "\n");
}

static void write_spike(Text *out, Spike spike) {
    Source source = spike.gate->source;
    text_add_printable(out, source.file);
    text_format(out, ":%d:%d: warning: a spike: ", source.line, source.column);
    text_add_printable(out, spike.gate->label);
    text_format(out, " has challenge %d, ", spike.gate->challenge);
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

static void write_progression(Text *out, const Progression *progression) {
    text_add(out, "\nPower against challenge, taking every item:\n"
                  "Sphere  Power before  Power after  Challenge  Hardest gate\n");
    for (size_t i = 0; i < progression->stages.count; i++)
        write_stage(out, i, progression->stages.items[i]);
    text_add(out, progression->spikes.count > 0 ? "\n" : "\nNo spikes.\n");
    for (size_t i = 0; i < progression->spikes.count; i++)
        write_spike(out, progression->spikes.items[i]);
}

void story_write_text(Text *out, const Story *story) {
    const Logic *logic = story->logic;
    size_t spheres = story->playthrough.spheres.count;
    size_t items = 0;
    for (size_t i = 0; i < spheres; i++) {
        text_format(out, "Sphere %zu\n", i);
        write_sphere(out, logic->world, &story->playthrough.spheres.items[i]);
        items += story->playthrough.spheres.items[i].count;
    }
    text_format(out, "%s%s %s %zu of %u item%s, in %zu sphere%s.\n", spheres > 0 ? "\n" : "",
                verdict_of(story), story->culled ? "this way takes" : "the player can take", items,
                logic->slot_count, logic->slot_count == 1 ? "" : "s", spheres,
                spheres == 1 ? "" : "s");
    for (size_t i = 0; i < story->obstacles.listed.count; i++)
        write_obstacle(out, logic, &story->obstacles.listed.items[i]);
    if (story->obstacles.left_out > 0)
        text_format(out, "  and at least %zu more\n", story->obstacles.left_out);
    const Progression *progression = &story->progression;
    for (size_t i = 0; !story->playthrough.winnable && i < progression->shut.count; i++)
        write_shut(out, logic->world, progression->shut.items[i]);
    if (progression->is_rated)
        write_progression(out, progression);
}
