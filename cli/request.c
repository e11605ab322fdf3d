/* Turns the command line into a request, or says what is wrong with it. */
#include "cli/request.h"

#include "support/spelling.h"

#include <string.h>

static bool set_command(Request *request, const char *word) {
    Nearest nearest = {.word = word};
    for (const Command *command = commands; command->name; command++) {
        if (strcmp(command->name, word) == 0) {
            request->command = command;
            return true;
        }
        nearest_offer(&nearest, command->name);
    }
    Error *error = request->pool->error;
    if (strpbrk(word, "./"))
        return REFUSE(error, NOWHERE, "a command must come before '%s'; did you mean 'verify'?",
                      word);
    return REFUSE(error, NOWHERE, "unknown command '%s'; the nearest is '%s'", word, nearest.best);
}

static bool is_called(const Option *option, const char *name) {
    return strcmp(option->name, name) == 0 || (option->letter && strcmp(option->letter, name) == 0);
}

static const Command *first_command_with(const Option *option) {
    const Command *command = commands;
    while (!option_suits(option, command))
        command++;
    return command;
}

static const Option *find_option(const Request *request, const char *name) {
    const Option *misplaced = NULL;
    Nearest nearest = {.word = name};
    for (const Option *option = options; option->name; option++) {
        bool suits = option_suits(option, request->command);
        if (suits && is_called(option, name))
            return option;
        if (suits)
            nearest_offer(&nearest, option->name);
        else if (!misplaced && is_called(option, name))
            misplaced = option;
    }
    Error *error = request->pool->error;
    if (!misplaced)
        error_set(error, RINGPROOF_BAD_INPUT, NOWHERE, "unknown option '%s'; the nearest is '%s'",
                  name, nearest.best);
    else if (request->command)
        error_set(error, RINGPROOF_BAD_INPUT, NOWHERE, "%s is an option of %s, not of %s", name,
                  first_command_with(misplaced)->name, request->command->name);
    else
        error_set(error, RINGPROOF_BAD_INPUT, NOWHERE, "%s must come after a command, such as %s",
                  name, first_command_with(misplaced)->name);
    return NULL;
}

/* Takes "--name", "--name=value" or "--name value", and leaves `*cursor` on the last word used. */
static bool take_option(Request *request, char ***cursor) {
    const char *word = **cursor;
    const char *equals = strchr(word, '=');
    const char *name = pool_format(request->pool, "%.*s", (int)strcspn(word, "="), word);
    const Option *option = name ? find_option(request, name) : NULL;
    if (!option)
        return false;

    if (equals && !option->value)
        return REFUSE(request->pool->error, NOWHERE, "%s takes no value", name);
    const char *value = equals ? equals + 1 : option->value ? *++*cursor : "";
    if (!value || (!equals && strncmp(value, "--", 2) == 0))
        return REFUSE(request->pool->error, NOWHERE, "%s needs a value: %s", name, option->value);
    return option->set(&(Setting){request, option, value, (char *)request + option->field});
}

static bool take_word(Request *request, const char *word) {
    if (request->command)
        return PUSH(request->pool, request->operands, word);
    if (strcmp(word, "help") == 0)
        return request->help = true;
    return set_command(request, word);
}

static bool is_complete(const Request *request) {
    Error *error = request->pool->error;
    const Command *command = request->command;
    if (!command)
        return REFUSE(error, NOWHERE, "give a command, as in 'ringproof verify maze.yaml'");
    if (!command->operand)
        return request->operands.count == 0 ||
               REFUSE(error, NOWHERE, "%s takes only options, not '%s'", command->name,
                      request->operands.items[0]);
    if (request->operands.count == 0)
        return REFUSE(error, NOWHERE, "%s needs a %s", command->name, command->operand);
    if (request->operands.count > 1 && !command->takes_many)
        return REFUSE(error, NOWHERE, "%s takes one %s, so '%s' is one too many", command->name,
                      command->operand, request->operands.items[1]);
    return true;
}

bool request_parse(Request *request, char **arguments) {
    bool options_ended = false;
    for (; *arguments; arguments++) {
        const char *word = *arguments;
        bool is_option = !options_ended && word[0] == '-' && word[1] != '\0';
        if (is_option && strcmp(word, "--") == 0)
            options_ended = true;
        else if (!(is_option ? take_option(request, &arguments) : take_word(request, word)))
            return false;
    }
    return request->help || request->version || is_complete(request);
}

size_t request_limit(const Request *request, ringproof_format format) {
    enum { TEXT_LIMIT = 20, DATA_LIMIT = 1000 };
    if (request->has_limit)
        return request->verifying.limit;
    return format == RINGPROOF_TEXT ? TEXT_LIMIT : DATA_LIMIT;
}
