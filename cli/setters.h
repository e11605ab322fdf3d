/* What each option does to the request. */
#pragma once

#include "cli/request.h"

/* In the order of ringproof_format. */
#define FORMATS "text|json|csv|junit|sarif|github"

/* A value that will not do fills in the error of the request's pool. */
typedef bool Setter(Request *request, const Option *option, const char *value);

Setter set_accessible;
Setter set_all;
Setter set_art;
Setter set_attempts;
Setter set_difficulty;
Setter set_doubt;
Setter set_engine;
Setter set_exhaustive;
Setter set_fill;
Setter set_force;
Setter set_format;
Setter set_goal;
Setter set_groups;
Setter set_have;
Setter set_heat_map;
Setter set_help;
Setter set_html;
Setter set_keys;
Setter set_limit;
Setter set_max_memory;
Setter set_near;
Setter set_no_route;
Setter set_output;
Setter set_pictures;
Setter set_plan;
Setter set_positions;
Setter set_report;
Setter set_rooms;
Setter set_sample;
Setter set_seed;
Setter set_seen;
Setter set_standard_error;
Setter set_state;
Setter set_strict;
Setter set_technique;
Setter set_threads;
Setter set_trials;
Setter set_version;
Setter set_watch;
