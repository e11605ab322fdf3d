/* The library's ways to check a puzzle. */
#include "verifier/doubts.h"
#include "verifier/free_rings.h"
#include "verifier/stages.h"

/* A wrong place in the team would leave states unchecked, without a sign. */
static bool team_is_sound(const ringproof_team *team, bool leading, Error *error) {
    if (team ? team->unite && team->member >= 0 && team->member < team->size &&
                   leading == (team->member == 0)
             : leading)
        return true;
    return REFUSE(error, NOWHERE,
                  "a team needs `unite`; member 0 verifies, and members 1 to `size` - 1 assist");
}

ringproof_result *ringproof_verify(const ringproof_puzzle *puzzle, const ringproof_options *options,
                                   ringproof_error *error) {
    return ringproof_verify_since(puzzle, options, NULL, error);
}

ringproof_result *ringproof_verify_since(const ringproof_puzzle *puzzle,
                                         const ringproof_options *options,
                                         const ringproof_baseline *baseline,
                                         ringproof_error *error) {
    if (team_is_sound(options->team, true, error))
        return stages_run(puzzle, options, doubts_gather, baseline, error);
    error_name_file(error, puzzle->puzzle.file);
    return NULL;
}

bool ringproof_decide(const ringproof_puzzle *puzzle, const uint16_t *state,
                      ringproof_state *verdict, ringproof_error *error) {
    if (!ringproof_check_state(puzzle, state, puzzle->puzzle.ring_count, error))
        return false;
    Check check;
    bool ok =
        check_begin(&check, puzzle, &(ringproof_options){.threads = 1}, error) &&
        check_decide(&check, state, verdict) &&
        (!puzzle->puzzle.has_free_ring || free_rings_intend(&check, state, &verdict->intended));
    if (!ok)
        error_name_file(error, puzzle->puzzle.file);
    check_end(&check);
    return ok;
}

bool ringproof_assist(const ringproof_puzzle *puzzle, const ringproof_options *options,
                      ringproof_error *error) {
    if (!team_is_sound(options->team, false, error))
        return false;
    Check check;
    bool ok = check_begin(&check, puzzle, options, error) && check_run_share(&check, options);
    if (!ok) {
        explain_memory_cap(&check, error);
        error_name_file(error, puzzle->puzzle.file);
    }
    check_end(&check);
    return ok;
}
