#include "verifier/baseline/baseline.h"

#include "support/platform/file.h"
#include "support/platform/path.h"
#include "support/random.h"

#include <math.h>
#include <stdio.h>

static uint64_t hash_text(uint64_t hash, const char *text) {
    return hash_mix(hash_string(hash, text ? text : ""), 0);
}

uint64_t hash_ring(uint64_t hash, int positions, int direction, double angle) {
    return hash_mix(hash_mix(hash, (int64_t)positions * direction), llround(angle * 1000));
}

uint64_t hash_step(uint64_t hash, const char *kind, const char *name, int ring, Hundredths state) {
    hash = hash_mix(hash_text(hash_text(hash, kind), name), ring);
    for (size_t i = 0; i < state.count; i++)
        hash = hash_mix(hash, state.items[i]);
    return hash;
}

static bool is_slash(char letter) {
    return letter == '/' || letter == '\\';
}

/* How many whole names two paths end in. */
static int shared_names(const char *a, const char *b) {
    int names = 0;
    for (size_t i = strlen(a), j = strlen(b);; i--, j--) {
        if ((i == 0 || is_slash(a[i - 1])) && (j == 0 || is_slash(b[j - 1])))
            names++;
        else if (i == 0 || j == 0 || a[i - 1] != b[j - 1])
            return names;
        if (i == 0 || j == 0)
            return names;
    }
}

/* Whether a longer ending of `known` than `names` leads to another file, from the current folder or
 * from one on the way to `file`. */
static bool fits_another_better(const char *known, int names, const char *file) {
    char path[LONGEST_PATH];
    for (size_t ending = strlen(known); ending-- > 0;) {
        if ((ending > 0 && !is_slash(known[ending - 1])) || names-- > 0)
            continue;
        for (int folder = 0; file[folder]; folder++) {
            if (folder > 0 && !is_slash(file[folder - 1]))
                continue;
            snprintf(path, sizeof path, "%.*s%s", folder, file, known + ending);
            for (char *slash = path + MIN(folder, LONGEST_PATH - 1); (slash = strchr(slash, '\\'));)
                *slash = '/';
            if (path_is_taken(path) && !path_same_file(path, file))
                return true;
        }
    }
    return false;
}

/* A report may have been made in another folder or on another machine. So an entry whose path
 * leads nowhere is taken for the file whose path ends most like it, if no other does so as well. */
const KnownPuzzle *baseline_find(const ringproof_baseline *baseline, const char *file) {
    const KnownPuzzle *puzzles = baseline->puzzles.items, *best = NULL;
    if (baseline->is_for_one && baseline->puzzles.count == 1)
        return puzzles;
    int most = 0;
    for (const KnownPuzzle *known = puzzles; known < puzzles + baseline->puzzles.count; known++) {
        int names = shared_names(known->file, file);
        if (strcmp(known->file, file) == 0 || (names > 0 && path_same_file(known->file, file)))
            return known;
        if (names == 0 || names < most || path_is_taken(known->file))
            continue;
        best = names > most ? known : NULL;
        most = names;
    }
    return best && !fits_another_better(best->file, most, file) ? best : NULL;
}
