/* Run by the build: `describe man|bash|zsh|fish` prints that file. */
#include "cli/console.h"
#include "packaging/describe/describe.h"
#include "support/numbers.h"

#include <string.h>

static const struct {
    const char *name;
    void (*describe)(Text *out);
} readers[] = {
    {"man", describe_for_man},
    {"bash", describe_for_bash},
    {"zsh", describe_for_zsh},
    {"fish", describe_for_fish},
};

int main(int argc, char **argv) {
    for (size_t i = 0; argc == 2 && i < LENGTH(readers); i++) {
        if (strcmp(argv[1], readers[i].name) == 0) {
            Text text = {0};
            readers[i].describe(&text);
            return console_print_text(&text);
        }
    }
    return console_refuse("usage: describe man|bash|zsh|fish");
}
