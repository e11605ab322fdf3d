#include "author/generate/design/search.h"
#include "author/generate/design/draft.h"

enum { FEWEST_SLOTS = 32, ROUND = 12, MOST_DRAFTS = 3 * ROUND, MOST_STARTS = 200 };

/* A quarter of a level either way. These are written out because pow() differs between machines. */
#define QUARTER_BELOW 0.8409
#define QUARTER_ABOVE 1.1892
#define EIGHTH_BELOW 0.917

/* Every position must move a ring by whole slots. Below the outermost ring it must move it by two
 * or more, or any decoy's door could be lined up with the solution's. */
static bool slots_suit(const DesignRequest *request, int slots) {
    for (int ring = 0; ring < request->ring_count; ring++) {
        int positions = request->positions[ring];
        if (positions == 0 || slots % positions != 0 ||
            (ring + 1 < request->ring_count && slots == positions))
            return false;
    }
    return true;
}

static bool count_slots(Error *error, const DesignRequest *request, int *slots) {
    *slots = FEWEST_SLOTS;
    while (*slots <= MAX_SLOTS_A_RING && !slots_suit(request, *slots))
        ++*slots;
    return *slots <= MAX_SLOTS_A_RING ||
           REFUSE(error, NOWHERE,
                  "these rings need more than %d places for a door round the circle; choose "
                  "positions with a smaller common multiple",
                  MAX_SLOTS_A_RING);
}

static bool find_target(Error *error, const DesignRequest *request, Target *target) {
    double plain = 0;
    double hardest = 0; /* if every setting were a decoy */
    double settings = 1;
    for (int ring = request->ring_count - 1; ring >= 0; ring--) {
        settings *= request->positions[ring];
        plain += (request->positions[ring] + 1) / 2.0;
        hardest += (settings + 1) / 2;
    }
    double effort = plain * (1 << (request->level - 1));
    for (int i = 0; i < request->eighths_below; i++)
        effort *= EIGHTH_BELOW;
    *target = (Target){effort * QUARTER_BELOW, effort * QUARTER_ABOVE};
    return target->least <= hardest ||
           REFUSE(error, NOWHERE,
                  "no maze with these rings is of difficulty %d, which takes about %.0f tries: "
                  "they allow %.0f at most; add a ring or positions, or ask for less",
                  request->level, effort, hardest);
}

static bool check_request(Error *error, const DesignRequest *request) {
    if (request->ring_count < 1 || request->ring_count > MAX_DESIGN_RINGS)
        return REFUSE(error, NOWHERE, "a generated maze has 1 to %d rings, not %d",
                      MAX_DESIGN_RINGS, request->ring_count);
    for (int ring = 0; ring < request->ring_count; ring++)
        if (request->positions[ring] < 2)
            return REFUSE(error, NOWHERE,
                          "each ring needs 2 positions or more; the fixed rim is added for you");
    return (request->level >= 1 && request->level <= 5) ||
           REFUSE(error, NOWHERE, "the difficulty must be 1 to 5, not %d", request->level);
}

/* Harder mazes turn back more often, where the rings allow it. */
static bool lay_solution(Draft *draft, const DesignRequest *request, Target target, bool *sound) {
    *sound = false;
    for (int start = 0; !*sound && start < MOST_STARTS; start++) {
        pool_free(draft->pool);
        if (!draft_rooms(draft, request->positions))
            return false;
        draft_solution(draft,
                       request->is_straight ? 0 : request->level / 2 - start / (MOST_STARTS / 4));
        if (!draft_measure(draft, target, &draft->design->effort, sound))
            return false;
    }
    return true;
}

/* Gates stop some decoys, so more may be needed afterwards. */
static bool add_keys(Draft *draft, const DesignRequest *request, Target target, bool *fits) {
    draft->frozen = true;
    return request->add_keys(request->user, draft->pool, draft->random, draft->design, fits) &&
           (!*fits || draft_measure(draft, target, &draft->design->effort, fits)) &&
           (!*fits || draft_decoys(draft, target));
}

/* A false way through the innermost ring, and branches off the solution, are sure of a place if
 * they are opened first. But they leave the decoys less room, so later drafts do without. */
static bool add_decoys(Draft *draft, Target target, int number) {
    bool has_room = draft->slots / draft->design->puzzle.rings[0].positions > 2;
    return draft_false_passages(draft, 0, has_room && number % ROUND < ROUND / 2, target) &&
           (number >= 2 * ROUND || draft_branches(draft, target)) && draft_decoys(draft, target);
}

static bool make_draft(Draft *draft, const DesignRequest *request, Target target, int number,
                       bool *fits) {
    draft->frozen = false;
    if (!lay_solution(draft, request, target, fits) ||
        (*fits && !add_decoys(draft, target, number)))
        return false;
    *fits = *fits && draft->design->effort.effort >= target.least;
    if (*fits && (!draft_wrong_doors(draft, target) ||
                  (request->add_keys && !add_keys(draft, request, target, fits))))
        return false;
    *fits = *fits && draft->design->effort.effort >= target.least;
    return true;
}

static void scramble(Design *design, Random *random) {
    for (int ring = 0; ring < design->puzzle.ring_count; ring++) {
        int positions = design->puzzle.rings[ring].positions;
        int turn = positions == 1 ? 0 : 1 + random_below(random, positions - 1);
        design->initial[ring] = (design->solution[ring] + turn) % positions;
    }
}

bool design_generate(Pool *pool, const DesignRequest *request, Design *design) {
    Random random = {request->seed * 8 + request->level};
    Draft draft = {
        .pool = pool, .random = &random, .design = design, .ring_count = request->ring_count};
    Target target;
    *design = (Design){0};
    if (!check_request(pool->error, request) || !count_slots(pool->error, request, &draft.slots) ||
        !find_target(pool->error, request, &target))
        return false;

    bool fits = false;
    for (int drafts = 0; !fits && drafts < MOST_DRAFTS; drafts++) {
        /* Finer rings have more places where a decoy's door misses the solution's. */
        if (drafts == ROUND && draft.slots < 2 * FEWEST_SLOTS)
            draft.slots *= 2;
        if (!make_draft(&draft, request, target, drafts, &fits))
            return false;
    }
    if (!fits)
        return REFUSE(pool->error, NOWHERE,
                      "no maze of difficulty %d%s was found for these rings in %d drafts; add a "
                      "ring or positions, or ask for less",
                      request->level, request->add_keys ? " with these keys" : "", MOST_DRAFTS);
    scramble(design, &random);
    return true;
}
