#include "items/open.h"
#include "items/playthrough.h"
#include "report/values.h"

static json_t *find_value(const World *world, uint32_t number) {
    const Slot *slot = &world->slots.items[number];
    json_t *find = values_set(json_object(), "item", name_value(world, slot->item));
    return values_set(find, "location", name_value(world, slot->place));
}

static json_t *spheres_value(const World *world, const Playthrough *playthrough) {
    json_t *spheres = json_array();
    for (size_t i = 0; i < playthrough->spheres.count; i++) {
        const Sphere *sphere = &playthrough->spheres.items[i];
        json_t *finds = json_array();
        for (size_t j = 0; j < sphere->count; j++)
            finds = values_append(finds, find_value(world, sphere->items[j]));
        spheres = values_append(spheres, finds);
    }
    return spheres;
}

static json_t *lack_value(const World *world, Lack lack) {
    json_t *name = name_value(world, lack.name);
    if (lack.kind == LACKS_TECHNIQUE)
        return values_set(json_object(), "technique", name);
    json_t *value = values_set(json_object(), "item", name);
    value = values_set(value, "count", json_integer(lack.count));
    return values_set(value, "exists", json_boolean(lack.kind == LACKS_ITEM));
}

static json_t *obstacle_value(const World *world, const Obstacle *obstacle) {
    json_t *lacks = json_array();
    for (size_t i = 0; i < obstacle->lacks.count; i++)
        lacks = values_append(lacks, lack_value(world, obstacle->lacks.items[i]));
    return values_set(obstacle->slot == THE_GOAL ? values_set(json_object(), "goal", json_true())
                                                 : find_value(world, obstacle->slot),
                      "behind", lacks);
}

static json_t *stage_value(Stage stage) {
    const Gate *gate = stage.hardest;
    json_t *value = json_pack("{si si si}", "power_before", stage.power_before, "power",
                              stage.power, "challenge", gate ? gate->challenge : 0);
    return values_set(value, "gate", string_value(gate ? gate->label : NULL));
}

static json_t *spike_value(Spike spike) {
    bool jumps = spike.kind == SPIKE_JUMP;
    json_t *value = json_pack("{ss si si si}", "kind", jumps ? "jump" : "above_power", "challenge",
                              spike.gate->challenge, jumps ? "previous" : "power", spike.against,
                              "line", spike.gate->source.line);
    return values_set(value, "gate", string_value(spike.gate->label));
}

static json_t *with_progression(json_t *report, const Progression *progression) {
    json_t *stages = json_array(), *spikes = json_array(), *shut = json_array();
    for (size_t i = 0; i < progression->stages.count; i++)
        stages = values_append(stages, stage_value(progression->stages.items[i]));
    for (size_t i = 0; i < progression->spikes.count; i++)
        spikes = values_append(spikes, spike_value(progression->spikes.items[i]));
    for (size_t i = 0; i < progression->shut.count; i++)
        shut = values_append(shut, string_value(progression->shut.items[i]->label));
    report = values_set(report, "progression", stages);
    report = values_set(report, "spikes", spikes);
    return values_set(report, "shut_gates", shut);
}

void story_write_json(Text *out, const Story *story) {
    const World *world = story->logic->world;
    json_t *report =
        values_set(json_object(), "winnable", json_boolean(story->playthrough.winnable));
    report = values_set(report, "spheres", spheres_value(world, &story->playthrough));
    if (!story->playthrough.winnable) {
        json_t *locked = json_array();
        for (size_t i = 0; i < story->obstacles.listed.count; i++)
            locked =
                values_append(locked, obstacle_value(world, &story->obstacles.listed.items[i]));
        report = values_set(report, "locked", locked);
        report = values_set(report, "locked_left_out",
                            json_integer((json_int_t)story->obstacles.left_out));
    }
    if (story->progression.stages.count > 0)
        report = with_progression(report, &story->progression);
    values_write(out, report, JSON_INDENT(2));
    text_add(out, "\n");
}
