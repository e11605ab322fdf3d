/* Paints seeded designs in many styles, and tallies how the library reads them. */
#include "support/platform/folder.h"
#include "tests/helpers/scratch.h"
#include "tests/styles/trial.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FULL_RUN = 500 };

static const char USAGE[] =
    "usage: styles [FIRST COUNT] [--keep FOLDER]\n"
    "Tries COUNT seeds from FIRST; by default 500 from 1. --keep leaves their files in FOLDER.\n"
    "Passes if none is silently wrong or refused, and nine in ten are right with no doubt.\n";

static const char *const OUTCOME_NAMES[OUTCOMES] = {"right", "right in doubt", "wrong in doubt",
                                                    "silently wrong", "refused"};

typedef struct {
    int first, count;
    const char *folder;
} Request;

static bool read_number(const char *word, int *number) {
    char *end = NULL;
    long value = strtol(word, &end, 10);
    *number = (int)value;
    return end != word && !*end && value >= 0 && value <= 1000000000;
}

static bool read_request(int count, char **words, Request *request) {
    *request = (Request){1, FULL_RUN, NULL};
    for (int i = 1; i < count; i += 2) {
        if (i + 1 == count)
            return false;
        if (strcmp(words[i], "--keep") == 0)
            request->folder = words[i + 1];
        else if (!read_number(words[i], &request->first) ||
                 !read_number(words[i + 1], &request->count))
            return false;
    }
    return request->count > 0;
}

static void print_trial(int seed, const Trial *trial) {
    Text words = {0};
    style_describe(&trial->style, &words);
    printf("%d: %s: %s: %s\n", seed, text_string(&words), OUTCOME_NAMES[trial->outcome],
           text_string(&trial->details));
    text_free(&words);
}

static void print_row(const char *name, const int *tally) {
    printf("%-22s", name);
    for (int outcome = 0; outcome < OUTCOMES; outcome++)
        printf("  %*d", (int)strlen(OUTCOME_NAMES[outcome]), tally[outcome]);
    printf("\n");
}

static void print_traits(const Trial *trials, int count) {
    printf("\n%-22s", "? = pixels do not say");
    for (int outcome = 0; outcome < OUTCOMES; outcome++)
        printf("  %s", OUTCOME_NAMES[outcome]);
    printf("\n");
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        int tally[OUTCOMES] = {0}, total = 0;
        for (int i = 0; i < count; i++) {
            tally[trials[i].outcome] += trials[i].style.has[trait];
            total += trials[i].style.has[trait];
        }
        if (total > 0)
            print_row(trait_name(trait), tally);
    }
}

static bool report(Request request, const Trial *trials) {
    int tally[OUTCOMES] = {0}, undecidable = 0;
    for (int i = 0; i < request.count; i++) {
        undecidable += trials[i].outcome != RIGHT && style_is_undecidable(&trials[i].style);
        tally[trials[i].outcome]++;
        if (trials[i].outcome != RIGHT)
            print_trial(request.first + i, &trials[i]);
    }
    print_traits(trials, request.count);
    print_row("all", tally);
    /* In a short run, a few drawings whose pixels do not say would tip the balance. */
    int counted = request.count >= FULL_RUN ? request.count : request.count - undecidable;
    bool passed = !tally[SILENTLY_WRONG] && !tally[REFUSED] && tally[RIGHT] >= 0.9 * counted;
    printf("\n%s: %d of %d right with no doubt, %d silently wrong, %d refused\n",
           passed ? "PASS" : "FAIL", tally[RIGHT], request.count, tally[SILENTLY_WRONG],
           tally[REFUSED]);
    return passed;
}

int main(int count, char **words) {
    Request request;
    if (!read_request(count, words, &request)) {
        fputs(USAGE, stderr);
        return 2;
    }
    Error error = {0};
    Pool pool = {.error = &error};
    const char *folder = request.folder ? request.folder : scratch_path("drawings");
    Trial *trials = NEW(&pool, Trial, (size_t)request.count);
    if (!trials || !folder_make(&pool, folder)) {
        fprintf(stderr, "%s\n", error.message);
        pool_free(&pool);
        return 2;
    }
#pragma omp parallel for schedule(dynamic)
    for (int i = 0; i < request.count; i++)
        trials[i] = trial_run(request.first + i, folder);
    bool passed = report(request, trials);
    for (int i = 0; i < request.count; i++)
        text_free(&trials[i].details);
    pool_free(&pool);
    return passed ? 0 : 1;
}
