/* The commands and their options. Parsing, help and suggestions all work from these tables. */
#include "verifier/cli/request.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_THREADS = 1024 };

#define FORMATS "text|json|csv|junit|sarif|github"

/* Reads digits and moves past them. A number too large to hold reads as the largest. */
static bool read_number(const char **text, unsigned long long *number) {
    if (**text < '0' || **text > '9')
        return false;
    char *end;
    *number = strtoull(*text, &end, 10);
    *text = end;
    return true;
}

static bool is_number(const char *text, unsigned long long *number) {
    return read_number(&text, number) && *text == '\0';
}

/* Finds the value's place among the option's choices, which help shows as "a|b|c". */
static bool choose(const Request *request, const Option *option, const char *value, int *choice) {
    const char *name = option->value;
    for (*choice = 0; *name; ++*choice) {
        size_t length = strcspn(name, "|");
        if (strlen(value) == length && strncmp(name, value, length) == 0)
            return true;
        name += length + (name[length] == '|');
    }
    return REFUSE(request->pool->error, NOWHERE, "%s must be one of %s, not '%s'", option->name,
                  option->value, value);
}

static bool set_engine(Request *request, const Option *option, const char *value) {
    int choice;
    if (!choose(request, option, value, &choice))
        return false;
    request->verifying.engine = (ringproof_engine)choice;
    return true;
}

static bool set_format(Request *request, const Option *option, const char *value) {
    int choice;
    if (!choose(request, option, value, &choice))
        return false;
    request->format = (ringproof_format)choice;
    return true;
}

static bool set_output(Request *request, const Option *option, const char *value) {
    if (*value == '\0')
        return REFUSE(request->pool->error, NOWHERE, "%s needs a file name", option->name);
    request->output = strcmp(value, "-") == 0 ? NULL : value;
    return true;
}

static bool set_report(Request *request, const Option *option, const char *value) {
    const char *equals = strchr(value, '=');
    if (!equals || equals[1] == '\0')
        return REFUSE(request->pool->error, NOWHERE,
                      "%s must be FORMAT=FILE, such as junit=report.xml, not '%s'", option->name,
                      value);
    const Option formats = {.name = "the format of --report", .value = FORMATS};
    const char *format = pool_format(request->pool, "%.*s", (int)(equals - value), value);
    const char *path = strcmp(equals + 1, "-") == 0 ? NULL : equals + 1;
    int choice;
    return format && choose(request, &formats, format, &choice) &&
           PUSH(request->pool, request->reports, (Destination){(ringproof_format)choice, path});
}

static bool set_html(Request *request, const Option *option, const char *value) {
    if (*value == '\0')
        return REFUSE(request->pool->error, NOWHERE, "%s needs a file name", option->name);
    const char *path = strcmp(value, "-") == 0 ? NULL : value;
    return PUSH(request->pool, request->reports, (Destination){RINGPROOF_HTML, path});
}

static bool set_pictures(Request *request, const Option *option, const char *value) {
    request->pictures = value;
    return *value != '\0' ||
           REFUSE(request->pool->error, NOWHERE, "%s needs a folder", option->name);
}

static bool set_art(Request *request, const Option *option, const char *value) {
    request->art = value;
    return *value != '\0' ||
           REFUSE(request->pool->error, NOWHERE, "%s needs a folder", option->name);
}

static bool set_rooms(Request *request, const Option *option, const char *value) {
    (void)option, (void)value;
    return request->rooms = true;
}

static bool set_no_route(Request *request, const Option *option, const char *value) {
    (void)option, (void)value;
    return request->no_route = true;
}

static bool set_watch(Request *request, const Option *option, const char *value) {
    (void)option, (void)value;
    return request->watch = true;
}

static bool set_limit(Request *request, const Option *option, const char *value) {
    unsigned long long limit = RINGPROOF_LIST_ALL;
    if (strcmp(value, "all") != 0 && !is_number(value, &limit))
        return REFUSE(request->pool->error, NOWHERE, "%s must be a whole number or all, not '%s'",
                      option->name, value);
    request->verifying.limit = limit;
    request->has_limit = true;
    return true;
}

static bool set_near(Request *request, const Option *option, const char *value) {
    char *end;
    double pixels = strtod(value, &end);
    if (*end != '\0' || !(pixels > 0 && pixels <= RINGPROOF_MAX_NEAR))
        return REFUSE(request->pool->error, NOWHERE,
                      "%s must be a number of pixels above 0 and up to %d, such as 4, not '%s'",
                      option->name, RINGPROOF_MAX_NEAR, value);
    request->verifying.near_pixels = pixels;
    return true;
}

static bool set_threads(Request *request, const Option *option, const char *value) {
    unsigned long long threads;
    if (!is_number(value, &threads) || threads < 1 || threads > MAX_THREADS)
        return REFUSE(request->pool->error, NOWHERE, "%s must be 1 to %d, not '%s'", option->name,
                      MAX_THREADS, value);
    request->verifying.threads = (int)threads;
    return true;
}

/* The bytes in "4096", "512M", "1.5 GB" or "4GiB"; 0 if it is no size. */
static double bytes_in(const char *size) {
    static const char units[] = "KMGT";
    char *end;
    double bytes = strtod(size, &end);
    if (end != size + strspn(size, "0123456789."))
        return 0;
    end += *end == ' ';
    const char *unit = *end ? strchr(units, toupper((unsigned char)*end)) : NULL;
    if (unit) {
        bytes = ldexp(bytes, 10 * (int)(unit - units + 1));
        end += strcasecmp(end + 1, "iB") == 0 ? 2 : 1;
    }
    return *end == '\0' || strcasecmp(end, "B") == 0 ? bytes : 0;
}

static bool set_max_memory(Request *request, const Option *option, const char *value) {
    double bytes = bytes_in(value);
    if (bytes < 1)
        return REFUSE(request->pool->error, NOWHERE,
                      "%s must be a size above 0, such as 512M or 4G, not '%s'", option->name,
                      value);
    request->verifying.max_memory = (size_t)fmin(bytes, (double)PTRDIFF_MAX);
    return true;
}

/* Takes "3,11", and also "[ 3, 11]" as pasted from a report or a puzzle file. */
static bool set_numbers(Request *request, const Option *option, const char *value, Numbers *numbers,
                        const char *wanted) {
    numbers->count = 0;
    const char *next = value + strspn(value, " [");
    unsigned long long number;
    while (read_number(&next, &number) && number <= UINT16_MAX) {
        if (!PUSH(request->pool, *numbers, (uint16_t)number))
            return false;
        if (next[strspn(next, " ]")] == '\0')
            return true;
        next += strspn(next, " ");
        if (*next++ != ',')
            break;
        next += strspn(next, " ");
    }
    return REFUSE(request->pool->error, NOWHERE, "%s must be %s, not '%s'", option->name, wanted,
                  value);
}

static bool set_state(Request *request, const Option *option, const char *value) {
    return set_numbers(request, option, value, &request->state,
                       "a position for each ring, such as 3,11,20,47");
}

static bool set_positions(Request *request, const Option *option, const char *value) {
    return set_numbers(request, option, value, &request->positions,
                       "a number for each ring, such as 8,16,32,64");
}

static bool set_force(Request *request, const Option *option, const char *value) {
    (void)option, (void)value;
    return request->force = true;
}

static bool set_exhaustive(Request *request, const Option *option, const char *value) {
    (void)option, (void)value;
    return request->verifying.exhaustive = true;
}

static bool set_goal(Request *request, const Option *option, const char *value) {
    (void)option;
    request->goal = value;
    return true;
}

static bool set_groups(Request *request, const Option *option, const char *value) {
    (void)option;
    request->groups = value;
    return true;
}

static bool set_have(Request *request, const Option *option, const char *value) {
    (void)option;
    return PUSH(request->pool, request->have, value);
}

static bool set_technique(Request *request, const Option *option, const char *value) {
    (void)option;
    return PUSH(request->pool, request->techniques, value);
}

static bool set_all(Request *request, const Option *option, const char *value) {
    (void)option, (void)value;
    return request->all = true;
}

static bool set_fill(Request *request, const Option *option, const char *value) {
    int choice;
    if (!choose(request, option, value, &choice))
        return false;
    request->shuffling.fill = (ringproof_fill)choice;
    return true;
}

static bool set_accessible(Request *request, const Option *option, const char *value) {
    int choice;
    if (!choose(request, option, value, &choice))
        return false;
    request->shuffling.all_accessible = choice == 1;
    return true;
}

static bool set_whole_number(Request *request, const Option *option, const char *value,
                             unsigned least, uint64_t *setting) {
    unsigned long long number;
    if (!is_number(value, &number) || number < least || number > RINGPROOF_MAX_SHUFFLE_NUMBER)
        return REFUSE(request->pool->error, NOWHERE,
                      "%s must be a whole number from %u to 2^63 - 1, not '%s'", option->name,
                      least, value);
    *setting = number;
    return true;
}

static bool set_seed(Request *request, const Option *option, const char *value) {
    return set_whole_number(request, option, value, 0, &request->shuffling.seed);
}

static bool set_difficulty(Request *request, const Option *option, const char *value) {
    int choice;
    if (!choose(request, option, value, &choice))
        return false;
    request->difficulty = choice + 1;
    return true;
}

static bool set_plan(Request *request, const Option *option, const char *value) {
    request->plan = value;
    return *value != '\0' || REFUSE(request->pool->error, NOWHERE, "%s needs a file", option->name);
}

static bool set_keys(Request *request, const Option *option, const char *value) {
    unsigned long long keys;
    if (!is_number(value, &keys) || keys > RINGPROOF_MAX_GENERATED_KEYS)
        return REFUSE(request->pool->error, NOWHERE, "%s must be 0 to %d, not '%s'", option->name,
                      RINGPROOF_MAX_GENERATED_KEYS, value);
    request->keys = (int)keys;
    return true;
}

static bool set_attempts(Request *request, const Option *option, const char *value) {
    return set_whole_number(request, option, value, 1, &request->shuffling.attempts);
}

static bool set_trials(Request *request, const Option *option, const char *value) {
    return set_whole_number(request, option, value, 1, &request->shuffling.trials);
}

static bool set_seen(Request *request, const Option *option, const char *value) {
    (void)option;
    return PUSH(request->pool, request->seen, value);
}

static bool set_heat_map(Request *request, const Option *option, const char *value) {
    request->heat_map = value;
    return *value != '\0' ||
           REFUSE(request->pool->error, NOWHERE, "%s needs a file name", option->name);
}

static bool set_standard_error(Request *request, const Option *option, const char *value) {
    char *end;
    request->standard_error = strtod(value, &end);
    return (*end == '\0' && request->standard_error > 0 && request->standard_error < 1) ||
           REFUSE(request->pool->error, NOWHERE,
                  "%s must be a number between 0 and 1, such as 0.002, not '%s'", option->name,
                  value);
}

static bool set_sample(Request *request, const Option *option, const char *value) {
    (void)option, (void)value;
    return request->sample = true;
}

static bool set_help(Request *request, const Option *option, const char *value) {
    (void)option, (void)value;
    return request->help = true;
}

static bool set_version(Request *request, const Option *option, const char *value) {
    (void)option, (void)value;
    return request->version = true;
}

const Command commands[] = {
    {.name = "verify",
     .bit = VERIFY,
     .usage = "PUZZLE|FOLDER... [OPTION]...",
     .operand = "puzzle file or a folder",
     .takes_many = true,
     .summary = "Check every state, and list the solutions that nobody meant",
     .epilogue = "Exit status: 0 all pass; 1 a puzzle fails; 2 something could not be checked.",
     .run = run_verify},
    {.name = "render",
     .bit = RENDER,
     .usage = "PUZZLE [--state P,P,...] [--rooms] -o FILE",
     .operand = "puzzle file",
     .summary = "Draw one state, with its route and all that the walker can get to",
     .epilogue = "Example: ringproof render maze.yaml --state 3,11,20,47 -o out.png",
     .run = run_render},
    {.name = "fix",
     .bit = FIX,
     .usage = "PUZZLE [-o DIR] [OPTION]...",
     .operand = "puzzle file",
     .summary = "Find the fewest walls that stop the unwanted solutions",
     .epilogue = "Exit status: 0 a repair exists or none is needed; 1 none was found; 2 trouble.",
     .run = run_fix},
    {.name = "init",
     .bit = INIT,
     .usage = "PICTURE... [--positions N,N,...] -o FILE [--force]",
     .operand = "picture",
     .takes_many = true,
     .summary = "Write a first puzzle file from sprites or one flat picture",
     .epilogue = "Example: ringproof init art/*.png --positions 8,16,32 -o maze.yaml",
     .run = run_init},
    {.name = "generate",
     .bit = GENERATE,
     .usage = "[--positions N,N,...] [--difficulty 1..5] [--seed N] [-o FILE] [OPTION]...",
     .summary = "Make a maze with one proven solution and a chosen difficulty",
     .epilogue =
         "Example: ringproof generate --positions 8,16,32,64 --difficulty 3 --seed 7 -o maze.yaml",
     .run = run_generate},
    {.name = "rate",
     .bit = RATE,
     .usage = "PUZZLE [--format text|json]",
     .operand = "puzzle file",
     .summary = "Measure how hard a puzzle is, from 1 to 5",
     .epilogue = "Exit status: 0 it was rated; 1 no state is solved; 2 trouble.",
     .run = run_rate},
    {.name = "playthrough",
     .bit = PLAYTHROUGH,
     .usage = "FILE [--goal REQUIREMENT] [OPTION]...",
     .operand = "Witsaff or puzzle file",
     .summary = "List the items that win, in the order that they can be taken",
     .epilogue = "Exit status: 0 the goal can be reached; 1 it cannot; 2 trouble.",
     .run = run_playthrough},
    {.name = "shuffle",
     .bit = SHUFFLE,
     .usage = "FILE [--goal REQUIREMENT] [--seed N] [OPTION]...",
     .operand = "Witsaff or puzzle file",
     .summary = "Deal the items or keys anew, so that the goal can still be reached",
     .epilogue =
         "Exit status: 0 a layout or a count was written; 1 no layout was found; 2 trouble.",
     .run = run_shuffle},
    {.name = "odds",
     .bit = ODDS,
     .usage = "FILE [--goal REQUIREMENT] [--seen FIND]... [OPTION]...",
     .operand = "Witsaff or puzzle file",
     .summary = "Say how likely each item is at each place, over all winnable layouts",
     .epilogue = "Exit status: 0 odds were written; 1 no layout is winnable; 2 trouble.",
     .run = run_odds},
    {0},
};

/* Choices stand in the order of the enum that they set. */
const Option options[] = {
    {"--engine", NULL, "auto|raster|graph|both", VERIFY, set_engine,
     "Which engines run. The default, auto, runs both up to 16,777,216 states; above that the "
     "graph decides and the raster replays a sample."},
    {"--exhaustive", NULL, NULL, VERIFY, set_exhaustive,
     "Make the raster draw and fill each state from scratch."},
    {"--format", NULL, FORMATS, VERIFY, set_format, "The report's format. Default: text."},
    {"--output", "-o", "FILE", VERIFY, set_output,
     "Write the report to FILE instead of standard output."},
    {"--report", NULL, "FORMAT=FILE", VERIFY, set_report,
     "Also write a report in FORMAT to FILE, from the same run. May be repeated."},
    {"--html", NULL, "FILE", VERIFY, set_html,
     "Also write one web page that shows the art and the routes, and whose rings can be turned. "
     "It needs no network."},
    {"--pictures", NULL, "DIR", VERIFY, set_pictures,
     "Also draw each unwanted route into DIR, and a contact sheet for each puzzle that has any."},
    {"--watch", NULL, NULL, VERIFY, set_watch,
     "Check again whenever a puzzle, one of its pictures or a folder changes, until Ctrl-C."},
    {"--limit", NULL, "N|all", VERIFY, set_limit,
     "Most states in each list. Default: 20 in text, 1,000 otherwise. Counts and the verdict "
     "never depend on it."},
    {"--near", NULL, "PX", VERIFY, set_near,
     "Also list the states that are closed by less than PX pixels, and warn of intended solutions "
     "that are as tight. The verdict never depends on it."},
    {"--threads", NULL, "N", VERIFY | FIX | SHUFFLE | ODDS, set_threads,
     "How many threads to use. Default: all cores. The report is the same for any N."},
    {"--max-memory", NULL, "SIZE", VERIFY | FIX | SHUFFLE, set_max_memory,
     "Most memory for each engine's tables, such as 512M or 4G. Default: 2G. A puzzle that needs "
     "more is not checked."},
    {"--state", NULL, "P,P,...", RENDER, set_state,
     "A position for each ring, from the centre outwards. Default: the initial state."},
    {"--rooms", NULL, NULL, RENDER, set_rooms,
     "Show what was taken for wall, room and door, in place of the art."},
    {"--no-route", NULL, NULL, RENDER, set_no_route,
     "Leave out the route and the circles round its offending doors."},
    {"--output", "-o", "FILE", RENDER, set_output,
     "The PNG file to write. A name that ends in .gif gets an animation of the fill spreading."},
    {"--output", "-o", "DIR", FIX, set_output,
     "Write a repaired copy of the puzzle and its pictures into DIR. Default: only advise."},
    {"--format", NULL, "text|json", FIX, set_format, "The report's format. Default: text."},
    {"--positions", NULL, "N,N,...", INIT, set_positions,
     "How many positions each ring has, from the centre outwards. A flat picture is cut into as "
     "many rings. Default: 8, 16, 32, then 64."},
    {"--output", "-o", "FILE", INIT, set_output,
     "The puzzle file to write. Its preview goes beside it, as NAME.preview.png."},
    {"--force", NULL, NULL, INIT, set_force, "Replace the file and its preview if they exist."},
    {"--positions", NULL, "N,N,...", GENERATE, set_positions,
     "How many positions each ring has, from the centre outwards. A fixed rim is added. Default: "
     "8,16,32,64."},
    {"--difficulty", NULL, "1|2|3|4|5", GENERATE, set_difficulty,
     "Each level doubles the work, as `ringproof rate` measures it. Default: 3."},
    {"--seed", NULL, "N", GENERATE, set_seed,
     "Each seed gives its own maze, the same on any machine. Default: 0."},
    {"--keys", NULL, "N", GENERATE, set_keys,
     "Bar the way with N gates, each harder than the last, and hide a key before each."},
    {"--plan", NULL, "FILE", GENERATE, set_plan,
     "Draw keys, supplies and locks from a YAML plan, so that power keeps up with challenge."},
    {"--art", NULL, "DIR", GENERATE, set_art,
     "Also draw the maze into DIR: a sprite for each ring, and " RINGPROOF_ART_PUZZLE " for them."},
    {"--goal", NULL, "REQUIREMENT", ITEM_LOGIC, set_goal,
     "What wins, such as Treasure or \"Crown, 3x Gem\". Default: a maze's own goal."},
    {"--have", NULL, "NAME", ITEM_LOGIC, set_have,
     "Start with an item, or with several as in \"2x Rope\". May be repeated."},
    {"--technique", NULL, "NAME", ITEM_LOGIC, set_technique,
     "Turn on a technique that a $ line names. May be repeated."},
    {"--groups", NULL, "TAG,TAG,...", SHUFFLE | ODDS, set_groups,
     "Items move among slots with the same tags; count only these tags. Default: all."},
    {"--state", NULL, "P,P,...", ITEM_LOGIC, set_state,
     "For a maze, a position for each ring. Default: its first intended solution."},
    {"--all", NULL, NULL, PLAYTHROUGH, set_all,
     "List every item that can be taken, not only those that the goal needs."},
    {"--fill", NULL, "assumed|forward|random", SHUFFLE, set_fill,
     "How slots are chosen for the items that open things. Default: assumed."},
    {"--seed", NULL, "N", SHUFFLE, set_seed,
     "Each seed gives its own layout, the same on any machine. Default: 0."},
    {"--accessible", NULL, "goal|all", SHUFFLE, set_accessible,
     "What must be reachable: the goal, which is the default, or every slot as well."},
    {"--attempts", NULL, "N", SHUFFLE, set_attempts,
     "Give up after N failed attempts. Default: 100,000."},
    {"--trials", NULL, "N", SHUFFLE, set_trials,
     "Make N attempts, and report how many fail in place of a layout."},
    {"--seen", NULL, "FIND", ODDS, set_seen,
     "Open one slot, as in \"Key @ Torch Room\", and count again. May be repeated."},
    {"--heat-map", NULL, "FILE", ODDS, set_heat_map, "Also draw the table as a PNG picture."},
    {"--all", NULL, NULL, ODDS, set_all,
     "Print all of a wide table, not only the likeliest items and places."},
    {"--sample", NULL, NULL, ODDS, set_sample, "Sample even where the odds could be counted."},
    {"--standard-error", NULL, "E", ODDS, set_standard_error,
     "Sample until no standard error is above E. Default: 0.005."},
    {"--seed", NULL, "N", ODDS, set_seed, "Each seed gives its own sample. Default: 0."},
    {"--format", NULL, "text|json", ITEM_LOGIC | RATE, set_format,
     "The report's format. Default: text."},
    {"--output", "-o", "FILE", ITEM_LOGIC | GENERATE, set_output,
     "Write to FILE instead of standard output."},
    {"--help", "-h", NULL, EVERY_COMMAND, set_help, "Show this help."},
    {"--version", NULL, NULL, EVERY_COMMAND, set_version, "Show the version."},
    {0},
};
