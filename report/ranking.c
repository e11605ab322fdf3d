/* ringproof_rank. */
#include "author/rate/rate.h"
#include "report/page.h"
#include "report/rating.h"

#include <stdlib.h>

/* In the order that they are listed. */
typedef enum { RANKED, UNWINNABLE, UNRATED, STANDINGS } Standing;

static Standing standing_of(const ringproof_rated *puzzle) {
    return !puzzle->rating ? UNRATED : puzzle->rating->difficulty > 0 ? RANKED : UNWINNABLE;
}

static int compare(const void *first, const void *second) {
    const ringproof_rated *a = first, *b = second;
    int order = (int)standing_of(a) - (int)standing_of(b);
    if (order == 0 && standing_of(a) == RANKED)
        order = hardness_compare(hardness_of(a->rating), hardness_of(b->rating));
    return order != 0 ? order : strcmp(a->file, b->file);
}

static void add_row(Text *out, size_t rank, const ringproof_rated *puzzle) {
    const ringproof_rating *rating = puzzle->rating;
    if (standing_of(puzzle) == RANKED) {
        Hardness hardness = hardness_of(rating);
        text_format(out, "%4zu  %10.2f  %6.2f  %8.0f  ", rank, hardness.difficulty, hardness.walk,
                    rating->effort);
    } else {
        text_format(out, "%4s  %-28s  ", "-", rating ? "cannot be won" : "could not be rated");
    }
    text_add_printable(out, puzzle->file);
    text_add(out, "\n");
}

static void ranking_as_text(const ringproof_rated *puzzles, size_t count, Text *out) {
    size_t counts[STANDINGS] = {0};
    text_add(out, "Rank  Difficulty    Walk    Effort  Puzzle\n");
    for (size_t i = 0; i < count; i++) {
        add_row(out, i + 1, &puzzles[i]);
        counts[standing_of(&puzzles[i])]++;
    }
    text_format(out, "\n%s ranked, easiest first", counted(counts[RANKED], "puzzle").text);
    if (counts[UNWINNABLE] > 0)
        text_format(out, "; %zu cannot be won", counts[UNWINNABLE]);
    if (counts[UNRATED] > 0)
        text_format(out, "; %zu could not be rated", counts[UNRATED]);
    text_add(out, ".\nDifficulty is from 1 to 5, and the walk is in laps.\n");
}

static json_t *entry_value(size_t rank, const ringproof_rated *puzzle) {
    json_t *entry =
        json_pack("{so}", "rank",
                  standing_of(puzzle) == RANKED ? json_integer((json_int_t)rank) : json_null());
    return values_join(entry, puzzle->rating
                                  ? rating_value(puzzle->file, puzzle->rating)
                                  : json_pack("{so so}", "file", string_value(puzzle->file),
                                              "error", string_value(puzzle->error->message)));
}

static void ranking_as_json(const ringproof_rated *puzzles, size_t count, Text *out) {
    json_t *entries = json_array();
    for (size_t i = 0; i < count; i++)
        entries = values_append(entries, entry_value(i + 1, &puzzles[i]));
    rating_write_json(out, json_pack("{so}", "puzzles", entries));
}

char *ringproof_rank(const ringproof_rated *puzzles, size_t count, ringproof_format format,
                     ringproof_error *error) {
    SCOPED Pool pool = {.error = error};
    bool ok = format == RINGPROOF_TEXT || format == RINGPROOF_JSON ||
              REFUSE(error, NOWHERE, "a ranking is written as text or as JSON");
    ringproof_rated *sorted = ok ? pool_copy(&pool, puzzles, count, sizeof *puzzles) : NULL;
    if (!sorted)
        return NULL;
    qsort(sorted, count, sizeof *sorted, compare);
    Text out = {0};
    (format == RINGPROOF_JSON ? ranking_as_json : ranking_as_text)(sorted, count, &out);
    return text_finish(&out, error);
}
