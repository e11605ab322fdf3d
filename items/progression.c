#include "items/progression.h"

#include "puzzles/logic/challenge.h"
#include "puzzles/open.h"

#include <limits.h>

typedef struct {
    Pool *pool;
    const Puzzle *puzzle;
    const Entrances *entrances;
    Layout layout;
    const Gate **gate_at; /* by node */
    bool *met;            /* by gate */
    Progression *progression;
} Survey;

typedef LIST(const Gate *) Gates;

static uint32_t node_of(const Survey *survey, uint32_t name) {
    return survey->layout.logic->goal_nodes[name];
}

static int power_in_reach(const Survey *survey) {
    int power = 0;
    for (uint32_t slot = 0; slot < survey->puzzle->keys.count; slot++)
        power += layout_reached(&survey->layout, slot) ? survey->puzzle->keys.items[slot].power : 0;
    return power;
}

static bool is_first_meeting(Survey *survey, const Gate *gate) {
    bool *met = &survey->met[gate - survey->puzzle->gates.items];
    bool is_first = !*met;
    *met = true;
    return is_first;
}

static bool find_stages(Survey *survey) {
    Layout *layout = &survey->layout;
    Reach *reach = &layout->reach;
    int power = 0;
    reach_begin(reach, &layout->graph, layout->logic->start);
    do {
        reach_spread(reach, &layout->graph, NO_NODE);
        Stage stage = {.power_before = power, .power = power_in_reach(survey)};
        for (uint32_t place = reach->searched; place < reach->count; place++) {
            const Gate *gate = survey->gate_at[reach->nodes[place]];
            if (gate && (!stage.hardest || gate->challenge > stage.hardest->challenge))
                stage.hardest = gate;
        }
        bool is_empty = !stage.hardest && survey->progression->stages.count > 0;
        if (!is_empty && !PUSH(survey->pool, survey->progression->stages, stage))
            return false;
        power = stage.power;
    } while (reach_take(reach, &layout->graph));
    return true;
}

/* After a search that went everywhere. Leaves those gates met, since no walk will pass them. */
static bool find_shut(Survey *survey) {
    const bool *reached = survey->layout.reach.reached;
    for (size_t i = 0; i < survey->entrances->count; i++) {
        Entrance entrance = survey->entrances->items[i];
        uint32_t from = node_of(survey, entrance.from);
        if (from != NO_NODE && reached[from] && !reached[node_of(survey, entrance.to)] &&
            is_first_meeting(survey, entrance.gate) &&
            !PUSH(survey->pool, survey->progression->shut, entrance.gate))
            return false;
    }
    return true;
}

/* Takes all that can be had through no gate harder than `ceiling`, nor through `avoided`, and
 * returns its power. */
static int walk(Survey *survey, int ceiling, const Gate *avoided) {
    Layout *layout = &survey->layout;
    reach_forget(&layout->reach);
    for (size_t i = 0; i < survey->entrances->count; i++) {
        Entrance entrance = survey->entrances->items[i];
        reach_close(&layout->reach, node_of(survey, entrance.to),
                    entrance.gate->challenge > ceiling || entrance.gate == avoided);
    }
    reach_begin(&layout->reach, &layout->graph, layout->logic->start);
    reach_finish(&layout->reach, &layout->graph, NO_NODE);
    return power_in_reach(survey);
}

/* Those that the last walk was the first to pass, in its order. */
static bool list_new_gates(Survey *survey, Gates *gates) {
    const Reach *reach = &survey->layout.reach;
    gates->count = 0;
    for (uint32_t place = 0; place < reach->count; place++) {
        const Gate *gate = survey->gate_at[reach->nodes[place]];
        if (gate && is_first_meeting(survey, gate) && !PUSH(survey->pool, *gates, gate))
            return false;
    }
    return true;
}

/* INT_MAX if there is none. */
static int next_challenge(const Puzzle *puzzle, int above) {
    int next = INT_MAX;
    for (size_t i = 0; i < puzzle->gates.count; i++) {
        int challenge = puzzle->gates.items[i].challenge;
        if (challenge > above && challenge < next)
            next = challenge;
    }
    return next;
}

static bool judge(Survey *survey, const Gate *gate, int power, int last) {
    Progression *progression = survey->progression;
    int challenge = gate->challenge;
    if (challenge > power)
        return PUSH(survey->pool, progression->spikes, (Spike){SPIKE_ABOVE_POWER, gate, power});
    return !challenge_jumps(last, challenge) ||
           PUSH(survey->pool, progression->spikes, (Spike){SPIKE_JUMP, gate, last});
}

/* A careful player, who takes on a harder gate only when the easier ones have no more to give. */
static bool find_spikes(Survey *survey) {
    Gates gates = {0};
    int last = 0;
    for (int ceiling = next_challenge(survey->puzzle, 0); ceiling != INT_MAX;
         ceiling = next_challenge(survey->puzzle, ceiling)) {
        walk(survey, ceiling, NULL);
        if (!list_new_gates(survey, &gates))
            return false;
        for (size_t i = 0; i < gates.count; i++) {
            const Gate *gate = gates.items[i];
            if (gate->challenge == 0)
                continue;
            if (!judge(survey, gate, walk(survey, last, gate), last))
                return false;
            last = ceiling;
        }
    }
    return true;
}

static bool is_rated(const Puzzle *puzzle) {
    for (size_t i = 0; i < puzzle->keys.count; i++)
        if (puzzle->keys.items[i].power > 0)
            return true;
    return next_challenge(puzzle, 0) != INT_MAX;
}

bool progression_find(Pool *pool, const ringproof_world *world, Progression *progression) {
    const Puzzle *puzzle = &world->maze->puzzle;
    *progression = (Progression){.is_rated = is_rated(puzzle)};
    Survey survey = {pool, puzzle, &world->entrances, .progression = progression};
    if (!layout_init(pool, &world->logic, &survey.layout) ||
        !(survey.gate_at = NEW(pool, const Gate *, world->logic.graph.node_count)) ||
        !(survey.met = NEW(pool, bool, puzzle->gates.count)))
        return false;
    for (size_t i = 0; i < world->entrances.count; i++) {
        Entrance entrance = world->entrances.items[i];
        survey.gate_at[node_of(&survey, entrance.to)] = entrance.gate;
    }
    return find_stages(&survey) && find_shut(&survey) && find_spikes(&survey);
}
