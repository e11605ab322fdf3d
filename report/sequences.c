#include "report/sequences.h"

#include "puzzles/states/state_list.h"
#include "report/doors.h"
#include "report/values.h"

enum { MOST_STEPS_SHOWN = 100 };

const char *ending_name(ringproof_ending ending) {
    static const char *const names[ENDINGS] = {"win", "bypass", "trap"};
    return names[ending];
}

static Phrase moves_to(const Result *result, ringproof_ending ending) {
    return counted(ringproof_sequence_to(result, ending)->moves, "move");
}

static const char *take_separator(const char **separator) {
    const char *taken = *separator;
    *separator = ", ";
    return taken;
}

void add_play_faults(Text *out, const Result *result, const char **separator) {
    PlayFaults faults = play_faults(&result->play);
    if (faults.no_win)
        text_format(out, "%sit cannot be won", take_separator(separator));
    if (faults.off_par)
        text_format(out, "%sa win takes %s where par is %d", take_separator(separator),
                    moves_to(result, RINGPROOF_WIN).text, result->play.controls.par);
    if (faults.bypass)
        text_format(out, "%sa bypass in %s", take_separator(separator),
                    moves_to(result, RINGPROOF_BYPASS).text);
    if (faults.trap)
        text_format(out, "%sa trap after %s", take_separator(separator),
                    moves_to(result, RINGPROOF_TRAP).text);
    if (faults.borderline)
        text_format(out, "%sa borderline way", take_separator(separator));
}

void add_ending_sentence(Text *words, const Result *result, ringproof_ending ending) {
    const Controls *controls = &result->play.controls;
    Phrase phrase = moves_to(result, ending);
    const char *moves = phrase.text;
    if (ending == RINGPROOF_WIN) {
        text_format(words, "The shortest win takes %s", moves);
        if (controls->has_par)
            text_format(words, ", and par is %d", controls->par);
    } else if (ending == RINGPROOF_BYPASS) {
        text_format(words,
                    "It can be won in %s without ever setting a state of `solutions` or `allowed`",
                    moves);
    } else {
        text_format(words, "After these steps, with %s, it can no longer be won%s", moves,
                    controls->allows_traps ? ", which `traps` allows" : "");
    }
    text_add(words, ".");
    if (ringproof_sequence_to(result, ending)->borderline)
        text_add(words,
                 " Only the graph finds this way: it has a gap about as wide as the walker.");
}

void add_steps_in_line(Text *words, const ringproof_sequence *sequence, size_t most) {
    for (size_t i = 0; i < MIN(sequence->step_count, most); i++)
        text_format(words, "%s%s", i == 0 ? " Steps: " : "; ", sequence->steps[i].words);
    if (sequence->step_count > most)
        text_format(words, "; and %zu more", sequence->step_count - most);
    text_add(words, sequence->step_count > 0 ? "." : "");
}

static bool have_same_steps(const ringproof_sequence *a, const ringproof_sequence *b) {
    bool same = a->step_count == b->step_count;
    for (size_t i = 0; same && i < a->step_count; i++)
        same = strcmp(a->steps[i].words, b->steps[i].words) == 0;
    return same;
}

static void add_steps(const Page *page, const Result *result, const ringproof_sequence *sequence) {
    for (size_t i = 0; i < MIN(sequence->step_count, MOST_STEPS_SHOWN); i++) {
        const ringproof_step *step = &sequence->steps[i];
        Phrase number;
        snprintf(number.text, sizeof number.text, "%8zu.", i + 1);
        bool turns = step->kind == RINGPROOF_STEP_MOVE;
        page_paragraph(
            &(Page){.out = page->out}, number.text, "%s%s%s", step->words, turns ? ", to " : "",
            turns ? state_words(step->state, result->rings, result->ring_count).text : "");
    }
    if (sequence->step_count > MOST_STEPS_SHOWN)
        page_paragraph(page, "", "And %s (see --format json).",
                       counted(sequence->step_count - MOST_STEPS_SHOWN, "more step").text);
}

void page_sequences(const Page *page, const Result *result) {
    static const char *const labels[ENDINGS] = {"Win", "Bypass", "Trap"};
    const ringproof_sequence *win = ringproof_sequence_to(result, RINGPROOF_WIN);
    for (ringproof_ending ending = 0; win && (int)ending < ENDINGS; ending++) {
        const ringproof_sequence *sequence = ringproof_sequence_to(result, ending);
        if (!sequence)
            continue;
        bool is_the_win = ending == RINGPROOF_BYPASS && have_same_steps(sequence, win);
        Text words = {0};
        add_ending_sentence(&words, result, ending);
        if (is_the_win)
            text_add(&words, " The win above does so.");
        else
            text_format(
                &words, " From %s:",
                state_words(result->play.controls.initial, result->rings, result->ring_count).text);
        page_text(page, labels[ending], words);
        if (!is_the_win)
            add_steps(page, result, sequence);
        text_add(page->out, "\n");
    }
}

static json_t *step_value(const Result *result, const ringproof_step *step) {
    json_t *doors = json_array();
    for (size_t i = 0; i < step->door_count; i++)
        doors = values_append(doors, place_value(&step->doors[i]));
    json_t *value = json_pack("{ss so so so so so}", "kind", step_kind_name(step->kind), "words",
                              string_value(step->words), "state",
                              positions_value(step->state, result->rings, result->ring_count),
                              "ring", step->ring == BOARD ? json_null() : json_integer(step->ring),
                              "name", string_value(step->name), "doors", doors);
    bool turns = step->kind == RINGPROOF_STEP_MOVE || step->kind == RINGPROOF_STEP_TURN;
    return turns
               ? values_join(value, json_pack("{si si}", "move", step->move, "times", step->times))
               : value;
}

static json_t *sequence_value(const Result *result, const ringproof_sequence *sequence) {
    if (!sequence)
        return json_null();
    json_t *steps = json_array();
    for (size_t i = 0; i < sequence->step_count; i++)
        steps = values_append(steps, step_value(result, &sequence->steps[i]));
    return json_pack("{sb sb so}", "replayed", sequence->replayed, "borderline",
                     sequence->borderline, "steps", steps);
}

static json_t *moves_value(const Result *result, ringproof_ending ending) {
    const ringproof_sequence *sequence = ringproof_sequence_to(result, ending);
    return sequence ? json_integer(sequence->moves) : json_null();
}

json_t *play_value(const Result *result) {
    const Controls *controls = &result->play.controls;
    json_t *value = json_pack(
        "{sb so so so ss so sb}", "winnable", result->play.sequences[RINGPROOF_WIN] != NULL,
        "moves", moves_value(result, RINGPROOF_WIN), "trap_moves",
        moves_value(result, RINGPROOF_TRAP), "bypass_moves", moves_value(result, RINGPROOF_BYPASS),
        "walker", controls->rides ? "rides" : "waits", "par",
        controls->has_par ? json_integer(controls->par) : json_null(), "traps_allowed",
        controls->allows_traps);
    for (ringproof_ending ending = 0; (int)ending < ENDINGS; ending++)
        value = values_set(value, ending_name(ending),
                           sequence_value(result, ringproof_sequence_to(result, ending)));
    return value;
}
