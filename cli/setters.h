/* How the value of each kind of option is read into its field of the request. A value that will not
 * do is refused with the option's name. */
#pragma once

#include "cli/request.h"
#include "puzzles/puzzle.h"

/* In the order of ringproof_format. */
#define FORMATS "text|json|csv|junit|sarif|github"

Setter set_switch;            /* bool */
Setter set_choice, set_level; /* an enum or int: the choice's place, from 0 or 1 */
Setter set_second_choice;     /* bool */
Setter set_text, set_file, set_plan, set_folder, set_output; /* const char * */
Setter add_text;                                             /* Paths */
Setter set_seed, set_amount, set_doubt;                      /* uint64_t */
Setter set_threads, set_keys, set_par;                       /* int */
Setter set_pack, set_hub;                                    /* int */
Setter set_limit, set_max_memory;                            /* size_t */
Setter set_near, set_standard_error;                         /* double */
Setter set_state;                                            /* TypedState */
Setter set_positions;                                        /* Numbers */
Setter add_report, add_html; /* they add to the request's `reports` */

/* What `--state` means for these rings, in the request's pool; or NULL. It is still to be put to
 * ringproof_check_state. */
const Position *request_state(const Request *request, const Puzzle *puzzle);
