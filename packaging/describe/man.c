#include "packaging/describe/describe.h"

static void add_roff(Text *out, const char *words) {
    text_add(out, "\\&"); /* or a leading full stop would be a request */
    for (; *words; words++) {
        switch (*words) {
        case '-':
            text_add(out, "\\-");
            break;
        case '\\':
            text_add(out, "\\e");
            break;
        case '\'':
            text_add(out, "\\(aq");
            break;
        case '`':
            text_add(out, "\\(ga");
            break;
        case '\n':
            text_add(out, "\n.br\n\\&");
            break;
        default:
            text_append(out, words, 1);
        }
    }
}

static void add_between(Text *out, const char *before, const char *words, const char *after) {
    text_add(out, before);
    add_roff(out, words);
    text_add(out, after);
}

static void add_option(Text *out, const Option *option) {
    text_add(out, ".TP\n");
    if (option->letter)
        add_between(out, "\\fB", option->letter, "\\fR, ");
    add_between(out, "\\fB", option->name, "\\fR");
    if (option->value)
        add_between(out, " \\fI", option->value, "\\fR");
    add_between(out, "\n", option->help, "\n");
}

static void add_command(Text *out, const Command *command) {
    add_between(out, ".SS ", command->name, "\n");
    add_between(out, "", command->summary, ".\n");
    EACH_OPTION(option, command) {
        if (!option_suits(option, NULL))
            add_option(out, option);
    }
    if (command->epilogue)
        add_between(out, ".PP\n", command->epilogue, "\n");
}

void describe_for_man(Text *out) {
    text_add(out, ".TH RINGPROOF 1 \"\" \"ringproof " RINGPROOF_VERSION "\"\n.nh\n.ad l\n"
                  ".SH NAME\n"
                  "ringproof \\- find the solutions of a rotating maze that nobody meant\n"
                  ".SH SYNOPSIS\n");
    for (const Command *command = commands; command->name; command++) {
        add_between(out, "\\fBringproof ", command->name, "\\fR ");
        add_between(out, "", command->usage, "\n.br\n");
    }
    text_add(out, ".SH DESCRIPTION\n"
                  "A rotating maze is a set of concentric rings that the player turns until a way\n"
                  "leads to the centre.\n"
                  "A puzzle is a YAML file that names the art of the rings and the states that\n"
                  "are meant to work.\n"
                  "ringproof checks every state, and lists the others that work too.\n"
                  ".PP\n"
                  "A doubt is another plausible reading of the art that changes what is solved.\n"
                  "It fails a puzzle that says \\fBringproof: 2\\fR, and with \\fB\\-\\-strict\\fR "
                  "any puzzle.\n"
                  ".PP\n"
                  "No output replaces an input.\n"
                  "When a command replaces another puzzle or its own earlier art,\n"
                  "it keeps the old file as NAME.\\(ti1\\(ti, or under the next free number.\n"
                  ".SH OPTIONS\n");
    EACH_OPTION(option, NULL) {
        add_option(out, option);
    }
    text_add(out, ".SH COMMANDS\n");
    for (const Command *command = commands; command->name; command++)
        add_command(out, command);
    text_add(out, ".SH EXIT STATUS\n"
                  ".TP\n0\nThe command did its work, and every puzzle that it checked passes.\n"
                  ".TP\n1\nA puzzle fails.\n"
                  ".TP\n2\nBad input or usage, a limit, or a failed write.\n"
                  ".SH FILES\n"
                  "Under the prefix of the installation, such as /usr:\n"
                  ".TP\n.I share/doc/ringproof/\n"
                  "The manual; docs/puzzle\\-file.md has the keys of a puzzle.\n"
                  ".TP\n.I share/ringproof/puzzle.schema.json\n"
                  "A JSON Schema of the puzzle file, for editors.\n");
}
