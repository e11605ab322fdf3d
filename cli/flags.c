#include "cli/flags.h"

#include "support/numbers.h"
#include "support/text.h"

/* Those that depend on the words round them come first. */
static const Replacement FLAGS[] = {
    {"wins, with `options.goal`", "wins, as in --goal Treasure"},
    {"plan for ringproof_generate", "plan for `generate --plan`"},
    {"`RINGPROOF_AUTO`", "`--engine auto`"},
    {"`ringproof_draw`", "`ringproof render`"},
    {"`options.art`", "--art"},
    {"`options.folder`", "-o"},
    {"`options.force`", "--force"},
    {"`options.goal`", "--goal"},
    {"`options.groups`", "--groups"},
    {"`options.have`", "--have"},
    {"`options.keys`", "--keys"},
    {"`options.limit`", "`--limit`"},
    {"`options.max_memory`", "`--max-memory`"},
    {"`game.hub`", "--hub"},
    {"`game.par`", "--par"},
    {"`game.rides`", "`--walker rides`"},
    {"`options.plan`", "--plan"},
    {"`options.seen`", "--seen"},
    {"`options.state`", "--state"},
    {"`options.techniques`", "--technique"},
};

Error with_flags(const Error *error) {
    Error changed = *error;
    for (const Replacement *flag = FLAGS; flag < FLAGS + LENGTH(FLAGS); flag++)
        for (const char *at; (at = strstr(changed.message, flag->from));)
            error_set(&changed, error->kind, (Source){NULL, error->line, error->column}, "%.*s%s%s",
                      (int)(at - changed.message), changed.message, flag->to,
                      at + strlen(flag->from));
    return changed;
}
