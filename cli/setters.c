#include "cli/setters.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <strings.h>

#define QUOTED(macro) QUOTED_TOKEN(macro)
#define QUOTED_TOKEN(token) #token
#define MAX_THREADS 1024

_Static_assert(sizeof(ringproof_format) == sizeof(int), "set_choice writes an enum as an int");

static bool refuse(const Setting *setting, const char *wanted) {
    return REFUSE(setting->request->pool->error, NOWHERE, "%s must be %s, not '%s'",
                  setting->option->name, wanted, setting->value);
}

bool set_switch(const Setting *setting) {
    return *(bool *)setting->field = true;
}

/* Help shows the choices as "a|b|c". */
bool set_choice(const Setting *setting) {
    const char *name = setting->option->value;
    for (int choice = 0; *name; choice++) {
        size_t length = strcspn(name, "|");
        *(int *)setting->field = choice;
        if (strlen(setting->value) == length && strncmp(name, setting->value, length) == 0)
            return true;
        name += length + (name[length] == '|');
    }
    const char *wanted = pool_format(setting->request->pool, "one of %s", setting->option->value);
    return wanted && refuse(setting, wanted);
}

bool set_level(const Setting *setting) {
    return set_choice(setting) && ++*(int *)setting->field;
}

bool set_second_choice(const Setting *setting) {
    int choice = 0;
    bool ok = set_choice(&(Setting){setting->request, setting->option, setting->value, &choice});
    *(bool *)setting->field = choice == 1;
    return ok;
}

bool set_text(const Setting *setting) {
    *(const char **)setting->field = setting->value;
    return true;
}

bool add_text(const Setting *setting) {
    return PUSH(setting->request->pool, *(Paths *)setting->field, setting->value);
}

static bool set_path(const Setting *setting, const char *kind) {
    return *setting->value ? set_text(setting)
                           : REFUSE(setting->request->pool->error, NOWHERE, "%s needs a %s",
                                    setting->option->name, kind);
}

bool set_file(const Setting *setting) {
    return set_path(setting, "file name");
}

bool set_plan(const Setting *setting) {
    return set_path(setting, "file");
}

bool set_folder(const Setting *setting) {
    return set_path(setting, "folder");
}

/* NULL stands for standard output. */
bool set_output(const Setting *setting) {
    *(const char **)setting->field = NULL;
    return strcmp(setting->value, "-") == 0 || set_file(setting);
}

bool add_html(const Setting *setting) {
    Request *request = setting->request;
    Destination to = {RINGPROOF_HTML, NULL};
    return set_output(&(Setting){request, setting->option, setting->value, &to.path}) &&
           PUSH(request->pool, request->reports, to);
}

bool add_report(const Setting *setting) {
    static const Option formats = {.name = "the format of --report", .value = FORMATS};
    Request *request = setting->request;
    const char *equals = strchr(setting->value, '=');
    if (!equals || equals[1] == '\0')
        return refuse(setting, "FORMAT=FILE, such as junit=report.xml");
    const char *format =
        pool_format(request->pool, "%.*s", (int)(equals - setting->value), setting->value);
    Destination to = {.path = strcmp(equals + 1, "-") == 0 ? NULL : equals + 1};
    return format && set_choice(&(Setting){request, &formats, format, &to.format}) &&
           PUSH(request->pool, request->reports, to);
}

/* Reads digits and moves past them. A number too large to hold reads as the largest. */
static bool read_number(const char **text, uint64_t *number) {
    if (**text < '0' || **text > '9')
        return false;
    char *end;
    *number = strtoull(*text, &end, 10);
    *text = end;
    return true;
}

static bool read_whole(const Setting *setting, uint64_t least, uint64_t most, const char *wanted,
                       uint64_t *number) {
    const char *text = setting->value;
    return (read_number(&text, number) && *text == '\0' && *number >= least && *number <= most) ||
           refuse(setting, wanted);
}

bool set_seed(const Setting *setting) {
    return read_whole(setting, 0, RINGPROOF_MAX_SHUFFLE_NUMBER, "a whole number from 0 to 2^63 - 1",
                      setting->field);
}

bool set_amount(const Setting *setting) {
    return read_whole(setting, 1, RINGPROOF_MAX_SHUFFLE_NUMBER, "a whole number from 1 to 2^63 - 1",
                      setting->field);
}

bool set_doubt(const Setting *setting) {
    return read_whole(setting, 1, UINT64_MAX, "the number that `verify` gives a doubt, such as 1",
                      setting->field);
}

static bool set_int(const Setting *setting, int least, int most, const char *wanted) {
    uint64_t number = 0;
    bool ok = read_whole(setting, least, most, wanted, &number);
    *(int *)setting->field = ok ? (int)number : 0;
    return ok;
}

bool set_threads(const Setting *setting) {
    return set_int(setting, 1, MAX_THREADS, "1 to " QUOTED(MAX_THREADS));
}

bool set_keys(const Setting *setting) {
    return set_int(setting, 0, RINGPROOF_MAX_GENERATED_KEYS,
                   "0 to " QUOTED(RINGPROOF_MAX_GENERATED_KEYS));
}

bool set_par(const Setting *setting) {
    return set_int(setting, 1, MAX_POSITIONS * MAX_RINGS, "1 move or more, such as 12");
}

bool set_pack(const Setting *setting) {
    return set_int(setting, 1, RINGPROOF_MAX_PACK, "1 to " QUOTED(RINGPROOF_MAX_PACK) " levels");
}

bool set_hub(const Setting *setting) {
    return set_int(
        setting, RINGPROOF_MIN_HUB, RINGPROOF_MAX_HUB,
        "a whole number from " QUOTED(RINGPROOF_MIN_HUB) " to " QUOTED(RINGPROOF_MAX_HUB));
}

bool set_limit(const Setting *setting) {
    uint64_t limit = RINGPROOF_LIST_ALL;
    bool ok = strcmp(setting->value, "all") == 0 ||
              read_whole(setting, 0, UINT64_MAX, "a whole number or all", &limit);
    *(size_t *)setting->field = MIN(limit, SIZE_MAX);
    setting->request->has_limit = true;
    return ok;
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

bool set_max_memory(const Setting *setting) {
    double bytes = bytes_in(setting->value);
    *(size_t *)setting->field = (size_t)fmin(bytes, (double)PTRDIFF_MAX);
    return bytes >= 1 || refuse(setting, "a size above 0, such as 512M or 4G");
}

static bool set_positive(const Setting *setting, double most, const char *wanted) {
    char *end;
    double number = *(double *)setting->field = strtod(setting->value, &end);
    return (*end == '\0' && number > 0 && number <= most) || refuse(setting, wanted);
}

bool set_near(const Setting *setting) {
    return set_positive(
        setting, RINGPROOF_MAX_NEAR,
        "a number of pixels above 0 and up to " QUOTED(RINGPROOF_MAX_NEAR) ", such as 4");
}

bool set_standard_error(const Setting *setting) {
    return set_positive(setting, nextafter(1, 0), "a number between 0 and 1, such as 0.002");
}

/* Takes "3,11", and also "[ 3, 11]" as pasted from a report or a puzzle file. */
static bool read_list(const Setting *setting, const char *digits, const char *wanted,
                      TypedState *numbers) {
    numbers->count = 0;
    const char *next = setting->value + strspn(setting->value, " [");
    for (char *end; isdigit((unsigned char)*next); next += strspn(next, " ")) {
        double number = strtod(next, &end);
        if (end != next + strspn(next, digits) || number > UINT16_MAX)
            break;
        if (!PUSH(setting->request->pool, *numbers, number))
            return false;
        if (end[strspn(end, " ]")] == '\0')
            return true;
        next = end + strspn(end, " ");
        if (*next++ != ',')
            break;
    }
    return refuse(setting, wanted);
}

bool set_state(const Setting *setting) {
    return read_list(setting, "0123456789.", "a position for each ring, such as 3,11,20,47",
                     setting->field);
}

bool set_positions(const Setting *setting) {
    Numbers *positions = setting->field;
    TypedState typed = {0};
    bool ok =
        read_list(setting, "0123456789", "a number for each ring, such as 8,16,32,64", &typed);
    positions->count = 0;
    for (size_t i = 0; ok && i < typed.count; i++)
        ok = PUSH(setting->request->pool, *positions, (uint16_t)typed.items[i]);
    return ok;
}

static bool read_position(Error *error, const Ring *ring, double typed, Position *position) {
    double steps = ring->is_free ? typed * POSITIONS_A_DEGREE : typed;
    if (ring->is_free && (steps > FREE_POSITIONS || fabs(steps - round(steps)) > 1e-9))
        return REFUSE(error, ring->source,
                      "%s takes degrees from 0 to 360, with at most two decimals, not %.15g",
                      ring->label, typed);
    *position = (Position)(ring->is_free ? lround(steps) % FREE_POSITIONS : lround(steps));
    return ring->is_free || steps == *position ||
           REFUSE(error, ring->source,
                  "%s has whole positions 0 to %d, not %.15g; only a free ring takes degrees",
                  ring->label, ring->positions - 1, typed);
}

const Position *request_state(const Request *request, const Puzzle *puzzle) {
    Position *state = NEW(request->pool, Position, request->state.count);
    bool fits = request->state.count == (size_t)puzzle->ring_count;
    for (int ring = 0; state && fits && ring < puzzle->ring_count; ring++)
        if (!read_position(request->pool->error, &puzzle->rings[ring], request->state.items[ring],
                           &state[ring]))
            return NULL;
    return state;
}
