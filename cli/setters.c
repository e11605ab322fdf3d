#include "cli/setters.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_THREADS = 1024 };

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

bool set_engine(Request *request, const Option *option, const char *value) {
    int choice;
    if (!choose(request, option, value, &choice))
        return false;
    request->verifying.engine = (ringproof_engine)choice;
    return true;
}

bool set_format(Request *request, const Option *option, const char *value) {
    int choice;
    if (!choose(request, option, value, &choice))
        return false;
    request->format = (ringproof_format)choice;
    return true;
}

bool set_output(Request *request, const Option *option, const char *value) {
    if (*value == '\0')
        return REFUSE(request->pool->error, NOWHERE, "%s needs a file name", option->name);
    request->output = strcmp(value, "-") == 0 ? NULL : value;
    return true;
}

bool set_report(Request *request, const Option *option, const char *value) {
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

bool set_html(Request *request, const Option *option, const char *value) {
    if (*value == '\0')
        return REFUSE(request->pool->error, NOWHERE, "%s needs a file name", option->name);
    const char *path = strcmp(value, "-") == 0 ? NULL : value;
    return PUSH(request->pool, request->reports, (Destination){RINGPROOF_HTML, path});
}

bool set_pictures(Request *request, const Option *option, const char *value) {
    request->pictures = value;
    return *value != '\0' ||
           REFUSE(request->pool->error, NOWHERE, "%s needs a folder", option->name);
}

bool set_art(Request *request, const Option *option, const char *value) {
    request->art = value;
    return *value != '\0' ||
           REFUSE(request->pool->error, NOWHERE, "%s needs a folder", option->name);
}

bool set_rooms(Request *request, const Option *option, const char *value) {
    (void)option, (void)value;
    return request->rooms = true;
}

bool set_no_route(Request *request, const Option *option, const char *value) {
    (void)option, (void)value;
    return request->no_route = true;
}

bool set_strict(Request *request, const Option *option, const char *value) {
    (void)option, (void)value;
    return request->strict = true;
}

bool set_watch(Request *request, const Option *option, const char *value) {
    (void)option, (void)value;
    return request->watch = true;
}

bool set_limit(Request *request, const Option *option, const char *value) {
    unsigned long long limit = RINGPROOF_LIST_ALL;
    if (strcmp(value, "all") != 0 && !is_number(value, &limit))
        return REFUSE(request->pool->error, NOWHERE, "%s must be a whole number or all, not '%s'",
                      option->name, value);
    request->verifying.limit = limit;
    request->has_limit = true;
    return true;
}

bool set_near(Request *request, const Option *option, const char *value) {
    char *end;
    double pixels = strtod(value, &end);
    if (*end != '\0' || !(pixels > 0 && pixels <= RINGPROOF_MAX_NEAR))
        return REFUSE(request->pool->error, NOWHERE,
                      "%s must be a number of pixels above 0 and up to %d, such as 4, not '%s'",
                      option->name, RINGPROOF_MAX_NEAR, value);
    request->verifying.near_pixels = pixels;
    return true;
}

bool set_threads(Request *request, const Option *option, const char *value) {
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

bool set_max_memory(Request *request, const Option *option, const char *value) {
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

bool set_state(Request *request, const Option *option, const char *value) {
    return set_numbers(request, option, value, &request->state,
                       "a position for each ring, such as 3,11,20,47");
}

bool set_positions(Request *request, const Option *option, const char *value) {
    return set_numbers(request, option, value, &request->positions,
                       "a number for each ring, such as 8,16,32,64");
}

bool set_force(Request *request, const Option *option, const char *value) {
    (void)option, (void)value;
    return request->force = true;
}

bool set_exhaustive(Request *request, const Option *option, const char *value) {
    (void)option, (void)value;
    return request->verifying.exhaustive = true;
}

bool set_goal(Request *request, const Option *option, const char *value) {
    (void)option;
    request->goal = value;
    return true;
}

bool set_groups(Request *request, const Option *option, const char *value) {
    (void)option;
    request->groups = value;
    return true;
}

bool set_have(Request *request, const Option *option, const char *value) {
    (void)option;
    return PUSH(request->pool, request->have, value);
}

bool set_technique(Request *request, const Option *option, const char *value) {
    (void)option;
    return PUSH(request->pool, request->techniques, value);
}

bool set_all(Request *request, const Option *option, const char *value) {
    (void)option, (void)value;
    return request->all = true;
}

bool set_fill(Request *request, const Option *option, const char *value) {
    int choice;
    if (!choose(request, option, value, &choice))
        return false;
    request->shuffling.fill = (ringproof_fill)choice;
    return true;
}

bool set_accessible(Request *request, const Option *option, const char *value) {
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

bool set_seed(Request *request, const Option *option, const char *value) {
    return set_whole_number(request, option, value, 0, &request->shuffling.seed);
}

bool set_doubt(Request *request, const Option *option, const char *value) {
    unsigned long long number;
    if (!is_number(value, &number) || number == 0)
        return REFUSE(request->pool->error, NOWHERE,
                      "%s must be the number that `verify` gives a doubt, such as 1, not '%s'",
                      option->name, value);
    request->doubt = number;
    return true;
}

bool set_difficulty(Request *request, const Option *option, const char *value) {
    int choice;
    if (!choose(request, option, value, &choice))
        return false;
    request->difficulty = choice + 1;
    return true;
}

bool set_plan(Request *request, const Option *option, const char *value) {
    request->plan = value;
    return *value != '\0' || REFUSE(request->pool->error, NOWHERE, "%s needs a file", option->name);
}

bool set_keys(Request *request, const Option *option, const char *value) {
    unsigned long long keys;
    if (!is_number(value, &keys) || keys > RINGPROOF_MAX_GENERATED_KEYS)
        return REFUSE(request->pool->error, NOWHERE, "%s must be 0 to %d, not '%s'", option->name,
                      RINGPROOF_MAX_GENERATED_KEYS, value);
    request->keys = (int)keys;
    return true;
}

bool set_attempts(Request *request, const Option *option, const char *value) {
    return set_whole_number(request, option, value, 1, &request->shuffling.attempts);
}

bool set_trials(Request *request, const Option *option, const char *value) {
    return set_whole_number(request, option, value, 1, &request->shuffling.trials);
}

bool set_seen(Request *request, const Option *option, const char *value) {
    (void)option;
    return PUSH(request->pool, request->seen, value);
}

bool set_heat_map(Request *request, const Option *option, const char *value) {
    request->heat_map = value;
    return *value != '\0' ||
           REFUSE(request->pool->error, NOWHERE, "%s needs a file name", option->name);
}

bool set_standard_error(Request *request, const Option *option, const char *value) {
    char *end;
    request->standard_error = strtod(value, &end);
    return (*end == '\0' && request->standard_error > 0 && request->standard_error < 1) ||
           REFUSE(request->pool->error, NOWHERE,
                  "%s must be a number between 0 and 1, such as 0.002, not '%s'", option->name,
                  value);
}

bool set_sample(Request *request, const Option *option, const char *value) {
    (void)option, (void)value;
    return request->sample = true;
}

bool set_help(Request *request, const Option *option, const char *value) {
    (void)option, (void)value;
    return request->help = true;
}

bool set_version(Request *request, const Option *option, const char *value) {
    (void)option, (void)value;
    return request->version = true;
}
