#include "report/page.h"

#include "support/platform/path.h"

#include <stdio.h>
#include <string.h>

enum { BODY_COLUMN = 2 + PAGE_LABEL_WIDTH, MOST_EXACT_DIGITS = 24 };

void page_style(const Page *page, const char *style) {
    if (page->color)
        text_add(page->out, style);
}

void page_styled(const Page *page, const char *style, const char *string) {
    page_style(page, style);
    text_add_printable(page->out, string);
    page_style(page, STYLE_RESET);
}

void page_title(const Page *page, const char *file, const char *name) {
    /* A puzzle without a name of its own goes by its file's, which need not be said twice. */
    const char *file_name = path_name(file);
    size_t length = strlen(name);
    bool named_by_file = strncmp(file_name, name, length) == 0 &&
                         (file_name[length] == '\0' || file_name[length] == '.');
    page_styled(page, STYLE_STRONG, named_by_file ? file : name);
    if (!named_by_file)
        text_say(page->out, " (%s)", file);
    text_add(page->out, ": ");
}

static void add_wrapped(Text *out, const char *words) {
    for (int column = BODY_COLUMN; *words; words += strspn(words, " ")) {
        size_t size = strcspn(words, " ");
        int width = chars_width((Chars){words, size});
        if (column > BODY_COLUMN && column + 1 + width > PAGE_WIDTH) {
            text_format(out, "\n%*s", BODY_COLUMN, "");
            column = BODY_COLUMN;
        } else if (column > BODY_COLUMN) {
            text_add(out, " ");
            column++;
        }
        text_append(out, words, size);
        column += width;
        words += size;
    }
    text_add(out, "\n");
}

void page_paragraph(const Page *page, const char *label, const char *format, ...) {
    Text printable = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vsay(&printable, format, arguments);
    va_end(arguments);

    text_add(page->out, "  ");
    if (*label)
        page_styled(page, STYLE_STRONG, label);
    text_repeat(page->out, " ", PAGE_LABEL_WIDTH - (int)strlen(label));
    add_wrapped(page->out, text_string(&printable));
    text_free_part(page->out, &printable);
}

void page_text(const Page *page, const char *label, Text words) {
    page_paragraph(page, label, "%s", text_string(&words));
    text_free_part(page->out, &words);
}

void page_command(const Page *page, Text command) {
    text_repeat(page->out, " ", BODY_COLUMN + 2);
    page_styled(page, STYLE_COMMAND, text_string(&command));
    text_add(page->out, "\n");
    text_free_part(page->out, &command);
}

void page_run(const Page *page, const char *verb, const char *file, const char *options) {
    Text command = {0};
    text_format(&command, "ringproof %s %s", verb, file[0] == '-' ? "./" : "");
    text_add_shell_word(&command, file);
    text_format(&command, " %s", options);
    page_command(page, command);
}

static Phrase grouped(const char *digits) {
    Phrase phrase = {0};
    char *end = phrase.text;
    for (size_t left = strlen(digits); left > 0; left--) {
        *end++ = *digits++;
        if (left > 1 && left % 3 == 1)
            *end++ = ',';
    }
    return phrase;
}

static Phrase rounded(const char *digits) {
    int leading = digits[3] >= '5';
    for (int i = 0, place = 100; i < 3; i++, place /= 10)
        leading += (digits[i] - '0') * place;
    int exponent = (int)strlen(digits) - 1;
    if (leading == 1000) {
        leading = 100;
        exponent++;
    }
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "about %d.%02de%d", leading / 100, leading % 100,
             exponent);
    return phrase;
}

bool phrase_is_rounded(Count count) {
    return strlen(count_decimal(count).text) > MOST_EXACT_DIGITS;
}

Phrase phrase_number(Count count) {
    bool at_least = count.at_least;
    count.at_least = false;
    Decimal decimal = count_decimal(count);
    Phrase number = phrase_is_rounded(count) ? rounded(decimal.text) : grouped(decimal.text);
    if (!at_least)
        return number;
    Phrase bound = {"perhaps"};
    if (any(count))
        snprintf(bound.text, sizeof bound.text, "at least %.*s", (int)sizeof bound.text - 10,
                 number.text);
    return bound;
}

Phrase phrase_counted(Count count, const char *noun) {
    Phrase phrase = phrase_number(count);
    size_t used = strlen(phrase.text);
    snprintf(phrase.text + used, sizeof phrase.text - used, " %s%s", noun,
             count_capped(count) == 1 ? "" : "s");
    return phrase;
}

Phrase counted(uint64_t count, const char *noun) {
    return phrase_counted(count_of(count), noun);
}
