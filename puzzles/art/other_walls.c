#include "puzzles/art/guess.h"
#include "puzzles/art/hairlines.h"
#include "puzzles/art/holes.h"
#include "puzzles/art/overhang.h"
#include "puzzles/art/search.h"
#include "puzzles/art/shapes.h"
#include "puzzles/art/sort.h"
#include "puzzles/art/suspects.h"
#include "puzzles/art/units.h"
#include "puzzles/art/walls.h"
#include "puzzles/file/write.h"
#include "support/platform/path.h"
#include "support/tasks.h"

#include <string.h>

enum {
    NUDGE = 8,       /* of a rule's tolerance */
    MOST_FRAMES = 16 /* that are tried; each takes decoding those before it */
};

typedef struct {
    Pool *pool, scratch;
    const Puzzle *puzzle;
    const Sheets *sheets;
    Parts parts;
    const Part *part; /* the one being searched */
    bool has_guess;
    Rule guessed; /* in place of the puzzle's rule */
    Alternatives *list;
} Search;

static const Ring *sprite_ring(const Search *search) {
    const Part *part = search->part;
    return part->sheet == &search->sheets->board ? NULL : &search->puzzle->rings[part->ring];
}

static int sheet_ring(const Search *search) {
    return sprite_ring(search) ? search->part->ring : BOARD;
}

static Art mask_of(const Search *search) {
    return sprite_ring(search) ? sprite_ring(search)->mask : search->puzzle->mask;
}

static bool offer(Search *search, Alternative other, Mask flips) {
    part_trim(&search->parts, search->part, &flips);
    if (!flips.words || mask_area(&flips) == 0)
        return true;
    if (!other.question)
        return false;
    other.question = pool_format(search->pool, "%s.", other.question);
    other.ring = sheet_ring(search);
    other.flips = NEW(search->pool, Mask, search->puzzle->ring_count + 1);
    return other.flips && mask_gather(search->pool, &other.flips[other.ring + 1], &flips) &&
           alternative_add(search->pool, search->list, other);
}

static Alternative asking(const char *cause, Source source, const char *question,
                          const char *otherwise, const char *remedy) {
    return (Alternative){cause, source, question, otherwise, remedy, .change = OTHER_WALLS};
}

static bool offer_copy(Search *search, Alternative other, Mask flips) {
    return !flips.words || (mask_copy(&search->scratch, &flips) && offer(search, other, flips));
}

static bool offer_lines(Search *search) {
    const Sheet *sheet = search->part->sheet;
    double unit = search->puzzle->pixels_per_unit;
    const char *to_drop = pool_format(
        search->pool, "Say which with `thinnest_wall`: %g makes them decoration, and %g walls.",
        units_rounded(unit, search->sheets->lines.thin_below),
        units_rounded(unit, search->sheets->lines.thinnest_wall));
    const char *to_take = pool_format(
        search->pool, "Say which with `thinnest_wall`: 0 makes them walls, and %.2g decoration.",
        unit == 1 ? 1 : 1.2 / unit);
    Alternative thin =
        asking("thin", NOWHERE, "Lines much thinner than the other walls were read as walls",
               "As decoration", to_drop);
    Alternative faint =
        asking("faint", NOWHERE, "Faint lines that the colour rule misses were read as floor",
               "As walls", to_take);
    thin.setting = pool_format(search->pool, "thinnest_wall: %g",
                               units_rounded(unit, search->sheets->lines.thin_below));
    faint.setting = "thinnest_wall: 0";
    return thin.setting && offer_copy(search, thin, sheet->thin_lines) &&
           offer_copy(search, faint, sheet->faint_lines);
}

/* A wider walker is kept out of them anyway. */
static bool offer_holes(Search *search) {
    const Sheet *sheet = search->part->sheet;
    Pool *scratch = &search->scratch;
    double clearance = search->puzzle->clearance;
    /* In line art the small ones have been mended. */
    int width = search->sheets->lines.mends_hairlines ? 2 * SMALL_HOLE : SMALL_HOLE;
    Mask holes = {0}, left = {0}, walls = sheet->walls, mended = sheet->walls;
    if ((clearance < width && !find_inked_holes(scratch, &sheet->picture, search->part->rule,
                                                &walls, width, 0.3, &holes)) ||
        !mask_copy(scratch, &walls) || !mask_copy(scratch, &mended) ||
        !mask_gather(scratch, &mended, &holes) ||
        (clearance < 2 && !pinholes_find(scratch, &mended, &left)) ||
        !mask_gather(scratch, &holes, &left))
        return false;
    if (!holes.words || !holes_lead_anywhere(&walls, &holes))
        return true;
    return holes_drop_grooves(scratch, &sheet->walls, &holes) &&
           offer(search,
                 asking("hole", NOWHERE,
                        "A wall has a pinhole, or frays where the colour rule misses it",
                        "With such holes closed",
                        "Mend the art, widen the colour rule, or give the walker a `clearance`."),
                 holes);
}

/* A list of colours is a choice of inks. */
static bool offer_marks(Search *search) {
    const Part *part = search->part;
    Marks marks;
    if (!part->rule->matches_floor && part->rule->colors.count > 1)
        return true;
    if (!find_marks(&search->scratch, &part->sheet->picture, &part->sheet->walls, &marks))
        return false;
    return !marks.pixels.words ||
           offer(search,
                 asking("mark", part->rule->source,
                        pool_format(&search->scratch,
                                    "What looks like a line or a marker drawn over the maze in "
                                    "#%02x%02x%02x was read as wall",
                                    marks.pen.rgb[0], marks.pen.rgb[1], marks.pen.rgb[2]),
                        "As floor", "List the walls' own colours under `wall`."),
                 marks.pixels);
}

static bool offer_pale_strokes(Search *search) {
    Mask strokes;
    return find_pale_strokes(&search->scratch, search->part, search->sheets->lines.usual_wall,
                             &strokes) &&
           offer(search,
                 asking("pale", search->part->rule->source,
                        "Strokes that look like walls, but paler or half transparent, were read as "
                        "floor",
                        "As walls",
                        "If they are walls, widen the colour rule or paint them solid."),
                 strokes);
}

static bool sort_nudged(Search *search, int by, Mask *walls) {
    const Part *part = search->part;
    const Picture *picture = &part->sheet->picture;
    Rule rule = *part->rule;
    rule.colors.items =
        pool_copy(&search->scratch, rule.colors.items, rule.colors.count, sizeof(Color));
    if (!rule.colors.items || !mask_new(&search->scratch, picture->width, picture->height, walls))
        return false;
    for (Color *color = rule.colors.items; color < rule.colors.items + rule.colors.count; color++)
        color->tolerance = CLAMP(color->tolerance + (rule.matches_floor ? -by : by), 0, UINT8_MAX);
    sort_pixels(picture, &rule, part->sheet->center, part->annulus, walls);
    return true;
}

/* Soft edges pass through the rule's limit too, but in thinner strips. */
static bool offer_limit(Search *search) {
    static const char question[] = "Some colours lie right at the limit of the colour rule";
    static const char remedy[] =
        "Choose a `color` and `tolerance` that put them clearly in or out.";
    const Part *part = search->part;
    Mask unsure, sure;
    if (part->rule->colors.count == 0)
        return true;
    if (!sort_nudged(search, NUDGE, &unsure) || !sort_nudged(search, -NUDGE, &sure))
        return false;
    mask_remove(&unsure, &sure);
    if (!mask_open(&search->scratch, &unsure, 3))
        return false;
    Mask walled = unsure;
    if (!mask_copy(&search->scratch, &walled))
        return false;
    mask_intersect(&walled, &part->sheet->walls);
    mask_remove(&unsure, &part->sheet->walls);
    Source source = part->rule->source;
    return offer(search, asking("color", source, question, "As floor", remedy), walled) &&
           offer(search, asking("color", source, question, "As wall", remedy), unsure);
}

/* A stated rule is only questioned where it may hide solutions: if the walls are of one ink, and it
 * matches much else. */
static bool offer_guess(Search *search) {
    const Part *part = search->part;
    const Rule *guessed = &search->guessed;
    Pool *scratch = &search->scratch;
    bool is_default = part->rule->is_default;
    if (part->rule != search->puzzle->rule || !search->has_guess ||
        (!is_default && (guessed->matches_floor || guessed->colors.count == 0)))
        return true;
    Mask changed = part->sheet->walls, other;
    if (!walls_sort_again(scratch, part, &part->sheet->picture, guessed, search->sheets->lines,
                          &other) ||
        !mask_copy(scratch, &changed) || !mask_keep_apart(scratch, &changed, &other) ||
        !mask_keep_apart(scratch, &other, &part->sheet->walls))
        return false;
    if (is_default)
        mask_add(&changed, &other);
    else if (part->sheet->opaque.words)
        mask_intersect(&changed, &part->sheet->opaque);
    Alternative by_guess = asking(
        "rule", part->rule->source,
        is_default ? "The file gives no colour rule, and taking dark pixels for wall may be wrong"
                   : "The colour rule takes for wall some of what looks like floor or shadow",
        pool_format(search->pool, "With `%s`, which suits this art", rule_words(guessed).text),
        is_default ? "Say which with `wall` or `floor`." : "If it is no wall, use that rule.");
    by_guess.setting = pool_string(search->pool, rule_words(guessed).text);
    return by_guess.setting && offer(search, by_guess, changed);
}

static bool offer_art(Search *search) {
    Mask stale;
    return !mask_of(search).path ||
           (find_stale_mask(&search->scratch, search->part, search->sheets->lines.narrow_wall,
                            &stale) &&
            offer(search,
                  asking("mask", mask_of(search).source, "The mask does not match its art",
                         "By the art", "Export the mask again."),
                  stale));
}

static bool read_frame(Search *search, int frame, Mask *changed) {
    const Part *part = search->part;
    const Ring *ring = sprite_ring(search);
    Puzzle puzzle = *search->puzzle;
    puzzle.frame = frame;
    Pool pictures = pool_scratch(&search->scratch);
    Picture drawn, picture;
    bool ok = source_read(&pictures, &puzzle, sorted_art(search->puzzle, sheet_ring(search)),
                          ring ? ring->region : (Region){0}, &drawn, &(PictureFacts){0});
    picture = drawn;
    ok = ok && (!ring || source_scale(&pictures, ring, &drawn, &picture)) &&
         ((picture.width == part->sheet->walls.width &&
           picture.height == part->sheet->walls.height) ||
          REFUSE(pictures.error, sorted_art(search->puzzle, sheet_ring(search)).source,
                 "this picture changed while it was read")) &&
         walls_sort_again(&search->scratch, part, &picture, part->rule, search->sheets->lines,
                          changed);
    pool_free(&pictures);
    if (ok) {
        mask_close_corners(changed);
        mask_toggle(changed, &part->sheet->walls);
    }
    return ok;
}

/* The last frame comes first: an animation often ends on the whole maze. */
static bool offer_frames(Search *search) {
    int frames = search->puzzle->frame == 0 ? search->part->sheet->frames : 1;
    int tried = MIN(frames - 1, MOST_FRAMES);
    if (tried < 1)
        return true;
    Art art = sorted_art(search->puzzle, sheet_ring(search));
    Alternative other =
        asking("frame", art.source,
               pool_format(search->pool, "%s has %d frames, of which the first was read.",
                           path_name(art.path), frames),
               "Not all the others could be tried", "Say which is the maze with `frame`.");
    other.ring = sheet_ring(search);
    Alternative untried = other;
    untried.is_untried = true;
    for (int i = tried; i > 0; i--) {
        int frame = 1 + (frames - 1) * i / tried;
        Mask changed;
        if (!read_frame(search, frame, &changed))
            return search->pool->error->kind != RINGPROOF_OUT_OF_MEMORY &&
                   alternative_add(search->pool, search->list, untried);
        part_trim(&search->parts, search->part, &changed);
        if (mask_area(&changed) == 0)
            continue;
        other.otherwise = pool_format(search->pool, "In frame %d", frame);
        other.setting = pool_format(search->pool, "frame: %d", frame);
        other.flips = NEW(search->pool, Mask, search->puzzle->ring_count + 1);
        if (!other.setting || !other.flips ||
            !mask_gather(search->pool, &other.flips[other.ring + 1], &changed) ||
            !alternative_add(search->pool, search->list, other))
            return false;
    }
    return tried == frames - 1 || alternative_add(search->pool, search->list, untried);
}

/* A stray stroke on a sprite's layer sweeps over rings that it has nothing to do with. */
static bool offer_overreach(Search *search) {
    enum { OVERREACH = 4 };
    const Part *part = search->part;
    const Sheet *sprite = part->sheet;
    for (int side = -1; sprite_ring(search) && side <= 1; side += 2) {
        int next = part->ring + side;
        if (next < 0 || next == search->puzzle->ring_count)
            continue;
        Annulus body = annulus_widened(sprite->outline.body, 1);
        Annulus beside = search->sheets->bands[next];
        Annulus beyond = side < 0 ? (Annulus){0, beside.inner - OVERREACH}
                                  : (Annulus){beside.outer + OVERREACH, INFINITY};
        if (!annuli_meet(ring_extent(search->sheets, part->ring), beyond))
            continue;
        Mask stray = sprite->walls;
        if (!mask_copy(&search->scratch, &stray))
            return false;
        mask_intersect(&stray, &sprite->opaque);
        mask_clear_annulus(&stray, sprite->center,
                           side < 0 ? (Annulus){MAX(beside.outer, body.inner), INFINITY}
                                    : (Annulus){0, MIN(beside.inner, body.outer)});
        if (annuli_meet(mask_extent(&stray, sprite->center), beyond) &&
            !offer(
                search,
                asking("reach", sprite_ring(search)->source,
                       pool_format(&search->scratch, "Walls of %s reach right across %s",
                                   sprite_ring(search)->label, search->puzzle->rings[next].label),
                       "Without them", "Erase what is not wall, or give `radii`."),
                stray))
            return false;
    }
    return true;
}

/* A list of inks has been chosen with care. */
static bool guess_rule(Pool *pool, Search *search) {
    const Rule *rule = search->puzzle->rule;
    Parts parts = {0};
    Color pen;
    for (const Part *part = search->parts.items; part < search->parts.items + search->parts.count;
         part++) {
        bool are_even = !rule->matches_floor && rule->colors.count > 1;
        if (part->rule != rule)
            continue;
        if (!PUSH(pool, parts, *part) ||
            (!are_even &&
             !walls_are_even(pool, &part->sheet->picture, &part->sheet->walls, &are_even)))
            return false;
        search->has_guess |= rule->is_default || !are_even;
    }
    return !search->has_guess || rule_guess(pool, &parts, &search->guessed, &pen);
}

static bool (*const SEARCHES[])(Search *) = {offer_frames, offer_art,   offer_guess,
                                             offer_limit,  offer_marks, offer_pale_strokes,
                                             offer_lines,  offer_holes, offer_overreach};

/* One of the searches, on one of the parts. */
static bool run_search(Pool *pool, const void *context, size_t index) {
    Search search = *(const Search *)context;
    search.pool = pool;
    search.scratch = pool_scratch(pool);
    search.part = &search.parts.items[index % search.parts.count];
    search.list += index;
    bool ok = SEARCHES[index / search.parts.count](&search);
    pool_free(&search.scratch);
    return ok;
}

/* The same suspicion in several pictures is one alternative, if it is about one key or about none.
 * Frames are not: each picture has its own. */
static bool add_or_join(Pool *pool, const Alternative *other, Alternatives *list) {
    for (size_t i = 0; strcmp(other->cause, "frame") != 0 && i < list->count; i++) {
        const Alternative *known = &list->items[i];
        if (strcmp(known->cause, other->cause) != 0 ||
            strcmp(known->otherwise, other->otherwise) != 0 ||
            known->source.line != other->source.line)
            continue;
        Mask *flips = &known->flips[other->ring + 1];
        if (flips->words)
            mask_add(flips, &other->flips[other->ring + 1]);
        else
            *flips = other->flips[other->ring + 1];
        return true;
    }
    return PUSH(pool, *list, *other);
}

bool search_other_walls(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, int threads,
                        Alternatives *list) {
    Search search = {.puzzle = puzzle, .sheets = sheets};
    if (!parts_list(pool, puzzle, sheets, &search.parts) || !guess_rule(pool, &search))
        return false;
    size_t count = LENGTH(SEARCHES) * search.parts.count;
    search.list = NEW(pool, Alternatives, count);
    bool ok = search.list && tasks_run(pool, threads, count, run_search, &search);
    for (size_t task = 0; ok && task < count; task++)
        for (size_t i = 0; ok && i < search.list[task].count; i++)
            ok = add_or_join(pool, &search.list[task].items[i], list);
    return ok;
}
