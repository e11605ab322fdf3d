/* From the arguments to the exit status. */
#include "verifier/cli/console.h"

#include "support/system.h"

static bool output_is_an_input(const Request *request) {
    for (size_t i = 0; request->output && i < request->operands.count; i++)
        if (system_same_file(request->output, request->operands.items[i]))
            return true;
    return false;
}

static Status explain_misuse(const Request *request) {
    const Command *command = request->command;
    Status status = console_error(request->pool->error);
    fprintf(stderr, "Try 'ringproof %s%s--help'.\n", command ? command->name : "",
            command ? " " : "");
    return status;
}

static Status run(const Request *request) {
    if (request->help)
        return run_help(request);
    if (request->version)
        return console_print("ringproof " RINGPROOF_VERSION "\n");
    if (output_is_an_input(request))
        return console_refuse("the output would overwrite %s; give it another name",
                              request->output);
    return request->command->run(request);
}

Status run_command_line(int argc, char **argv, Delegate *delegate) {
    system_survive_failed_writes();
    Error error;
    Pool pool = {.error = &error};
    Request request = {.pool = &pool, .delegate = delegate};
    char **arguments = argc > 0 ? argv + 1 : argv;
    Status status = request_parse(&request, arguments) ? run(&request) : explain_misuse(&request);
    pool_free(&pool);
    return status;
}
