#include "report/baseline.h"

#include "puzzles/states/state_list.h"
#include "report/values.h"

static const struct {
    OtherFault fault;
    const char *key, *words;
} OTHERS[] = {
    {FAULT_NO_WIN, "no_win", "no way to win"},
    {FAULT_INITIAL, "solved_initial", "a solved initial state"},
    {FAULT_PAR, "off_par", "a win that is not on par"},
    {FAULT_BYPASS, "bypass", "a bypass"},
    {FAULT_TRAP, "trap", "a trap"},
    {FAULT_BORDERLINE_WAY, "borderline_way", "a borderline way"},
};

static void add_listed(Text *out, size_t start, const char *words) {
    text_format(out, "%s%s", out->length > start ? ", " : "", words);
}

bool add_fault_list(Text *out, const Result *result, const FaultList *faults) {
    size_t start = out->length;
    for (size_t i = 0; i < LENGTH(FAULT_LISTS); i++) {
        Count count = faults->states[FAULT_LISTS[i]].count;
        if (any(count))
            add_listed(out, start, phrase_counted(count, fault_noun(result, FAULT_LISTS[i])).text);
    }
    for (size_t i = 0; i < LENGTH(OTHERS); i++)
        if (faults->others & OTHERS[i].fault)
            add_listed(out, start, OTHERS[i].words);
    if (faults->doubts.count > 0)
        add_listed(out, start, counted(faults->doubts.count, "doubt").text);
    return out->length > start;
}

/* NULL unless a known fault could hide a new one. */
static const char *caveat(const Comparison *comparison) {
    return comparison->known.others & (FAULT_TRAP | FAULT_BYPASS)
               ? "Only the shortest trap and the shortest bypass are compared, so a new one that "
                 "is longer than a known one would not be seen."
               : NULL;
}

static void add_fixed_states(const Page *page, const Result *result, ringproof_list list) {
    const Finding *fixed = &result->comparison.fixed.states[list];
    size_t shown = finding_shown(fixed, page->limit);
    if (shown == 0)
        return;
    Text words = {0};
    text_format(&words, "No longer %s:",
                list == RINGPROOF_UNWANTED  ? "unwanted"
                : list == RINGPROOF_MISSING ? "missing"
                                            : "borderline");
    for (size_t i = 0; i < shown; i++)
        text_format(
            &words, "%s %s", i == 0 ? "" : ",",
            state_words(fixed->listed.items[i].positions, result->rings, result->ring_count).text);
    text_add(&words, any(finding_left_out(fixed, page->limit)) ? " and more." : ".");
    page_text(page, "", words);
}

static void add_fixed(const Page *page, const Result *result) {
    const FaultList *fixed = &result->comparison.fixed;
    Text words = {0};
    if (!add_fault_list(&words, result, fixed))
        text_add(&words, "nothing");
    page_text(page, "Fixed", words);
    for (size_t i = 0; i < LENGTH(FAULT_LISTS); i++)
        add_fixed_states(page, result, FAULT_LISTS[i]);
    for (size_t i = 0; i < fixed->doubts.count; i++)
        page_paragraph(page, "", "No longer in doubt: %s.", fixed->doubts.items[i]);
}

void page_baseline(const Page *page, const Result *result) {
    const Comparison *comparison = &result->comparison;
    if (comparison->note)
        page_paragraph(page, "Baseline", "%s", comparison->note);
    if (!comparison->only_new)
        return;
    bool is_renamed = strcmp(comparison->puzzle, result->file) != 0;
    page_paragraph(page, "Baseline", "%s%s%s", comparison->file, is_renamed ? ", on " : "",
                   is_renamed ? comparison->puzzle : "");
    Text known = {0};
    if (add_fault_list(&known, result, &comparison->known)) {
        text_add(&known, "; leave out --baseline for the details");
        page_text(page, "Known", known);
    }
    page->out->failed |= known.failed;
    if (caveat(comparison))
        page_paragraph(page, "", "%s", caveat(comparison));
    add_fixed(page, result);
}

static json_t *states_value(const Result *result, const Finding *finding, size_t limit) {
    json_t *states = json_array();
    for (size_t i = 0; i < finding_shown(finding, limit); i++)
        states = values_append(states, positions_value(finding->listed.items[i].positions,
                                                       result->rings, result->ring_count));
    return states;
}

/* `lists` has the states by ringproof_list, or is NULL. */
static json_t *faults_value(const Result *result, const FaultList *faults, const Finding *lists,
                            size_t limit) {
    static const char *const keys[LIST_KINDS][2] = {
        [RINGPROOF_UNWANTED] = {"unwanted", "unwanted_states"},
        [RINGPROOF_BORDERLINE] = {"borderline", "borderline_states"},
        [RINGPROOF_MISSING] = {"missing", "missing_states"}};
    Text words = {0};
    add_fault_list(&words, result, faults);
    json_t *value = json_pack("{so}", "words", text_value(&words));
    for (size_t i = 0; i < LENGTH(FAULT_LISTS); i++) {
        ringproof_list list = FAULT_LISTS[i];
        Count count = faults->states[list].count;
        value = values_set(value, keys[list][0], count_value(count));
        if (lists)
            value = values_set(value, keys[list][1],
                               states_value(result, &lists[list], any(count) ? limit : 0));
    }
    json_t *doubts = json_array(), *others = json_array();
    for (size_t i = 0; i < faults->doubts.count; i++)
        doubts = values_append(doubts, string_value(faults->doubts.items[i]));
    for (size_t i = 0; i < LENGTH(OTHERS); i++)
        if (faults->others & OTHERS[i].fault)
            others = values_append(others, json_string(OTHERS[i].key));
    return values_set(values_set(value, "doubts", doubts), "others", others);
}

json_t *baseline_value(const Result *result, size_t limit) {
    const Comparison *comparison = &result->comparison;
    const Result *only_new = comparison->only_new;
    const FaultList *fixed = &comparison->fixed;
    return json_pack(
        "{so so so so so so}", "file", string_value(comparison->file), "puzzle",
        string_value(comparison->puzzle), "note",
        string_value(only_new ? caveat(comparison) : comparison->note), "new",
        only_new ? faults_value(result, &comparison->added, only_new->findings, limit)
                 : json_null(),
        "known", only_new ? faults_value(result, &comparison->known, NULL, limit) : json_null(),
        "fixed", only_new ? faults_value(result, fixed, fixed->states, limit) : json_null());
}
