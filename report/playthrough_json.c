#include "report/playthrough.h"
#include "report/values.h"

static json_t *find_value(ringproof_find find) {
    return json_pack("{so so}", "item", string_value(find.item), "location",
                     string_value(find.place));
}

static json_t *sphere_value(ringproof_sphere sphere) {
    json_t *finds = json_array();
    for (size_t i = 0; i < sphere.find_count; i++)
        finds = values_append(finds, find_value(sphere.finds[i]));
    return finds;
}

static json_t *lack_value(ringproof_lack lack) {
    json_t *name = string_value(lack.name);
    return lack.is_technique ? json_pack("{so}", "technique", name)
                             : json_pack("{so si sb}", "item", name, "count", lack.count, "exists",
                                         lack.supply >= lack.count);
}

static json_t *obstacle_value(ringproof_obstacle obstacle) {
    json_t *lacks = json_array();
    for (size_t i = 0; i < obstacle.lack_count; i++)
        lacks = values_append(lacks, lack_value(obstacle.lacks[i]));
    return values_set(obstacle.find.item ? find_value(obstacle.find)
                                         : json_pack("{sb}", "goal", true),
                      "behind", lacks);
}

static json_t *order_value(const ringproof_action *actions, size_t count) {
    json_t *order = json_array();
    for (size_t i = 0; i < count; i++) {
        ringproof_action action = actions[i];
        bool takes = action.kind == RINGPROOF_TAKE, unlocks = action.kind == RINGPROOF_UNLOCK;
        json_t *value = values_join(json_pack("{ss}", "action",
                                              takes     ? "take"
                                              : unlocks ? "unlock"
                                                        : "cross"),
                                    takes ? find_value((ringproof_find){action.items, action.place})
                                          : json_pack("{so so}", "from", string_value(action.from),
                                                      "to", string_value(action.place)));
        if (unlocks)
            value = values_set(value, "spends", string_value(action.items));
        order = values_append(order, values_set(value, "line", json_integer(action.line)));
    }
    return order;
}

static json_t *choices_value(const ringproof_playthrough_data *data) {
    json_t *value = json_pack("{sb}", "has_trap", data->has_trap);
    if (data->winnable)
        value = values_set(value, "win", order_value(data->win, data->win_count));
    if (data->trap_count > 0)
        value = values_set(value, data->has_trap ? "trap" : "dead_end",
                           order_value(data->trap, data->trap_count));
    if (data->has_trap)
        value = values_set(value, "stranded",
                           sphere_value((ringproof_sphere){data->stranded, data->stranded_count}));
    return value;
}

static json_t *stage_value(Stage stage) {
    const Gate *gate = stage.hardest;
    return json_pack("{si si si so}", "power_before", stage.power_before, "power", stage.power,
                     "challenge", gate ? gate->challenge : 0, "gate",
                     string_value(gate ? gate->label : NULL));
}

static json_t *spike_value(Spike spike) {
    bool jumps = spike.kind == SPIKE_JUMP;
    return json_pack("{ss si si si so}", "kind", jumps ? "jump" : "above_power", "challenge",
                     spike.gate->challenge, jumps ? "previous" : "power", spike.against, "line",
                     spike.gate->source.line, "gate", string_value(spike.gate->label));
}

static json_t *progression_value(const Progression *progression) {
    json_t *stages = json_array(), *spikes = json_array(), *shut = json_array();
    for (size_t i = 0; i < progression->stages.count; i++)
        stages = values_append(stages, stage_value(progression->stages.items[i]));
    for (size_t i = 0; i < progression->spikes.count; i++)
        spikes = values_append(spikes, spike_value(progression->spikes.items[i]));
    for (size_t i = 0; i < progression->shut.count; i++)
        shut = values_append(shut, string_value(progression->shut.items[i]->label));
    return json_pack("{so so so}", "progression", stages, "spikes", spikes, "shut_gates", shut);
}

void playthrough_as_json(const ringproof_playthrough_data *data, const Progression *progression,
                         Text *out) {
    json_t *spheres = json_array();
    for (size_t i = 0; i < data->sphere_count; i++)
        spheres = values_append(spheres, sphere_value(data->spheres[i]));
    json_t *report = json_pack("{sb so}", "winnable", data->winnable, "spheres", spheres);
    if (!data->winnable) {
        json_t *locked = json_array();
        for (size_t i = 0; i < data->obstacle_count; i++)
            locked = values_append(locked, obstacle_value(data->obstacles[i]));
        report = values_join(report, json_pack("{so sI}", "locked", locked, "locked_left_out",
                                               (json_int_t)data->obstacles_left_out));
    }
    if (data->has_choices)
        report = values_join(report, choices_value(data));
    if (progression->stages.count > 0)
        report = values_join(report, progression_value(progression));
    values_write(out, report, JSON_INDENT(2));
    text_add(out, "\n");
}
