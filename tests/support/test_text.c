/* The growing string, and what becomes of hostile or broken text in it. */
#include "support/text.h"
#include "tests/helpers/testing.h"

static void check(void (*add)(Text *, const char *), const char *string, const char *expected) {
    Text text = {0};
    add(&text, string);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

static void text_grows(void **state) {
    (void)state;
    Text text = {0};
    text_repeat(&text, "ab", 5000);
    text_format(&text, "%*d", 20000, 7);
    Error error;
    char *string = text_finish(&text, &error);
    assert_non_null(string);
    assert_int_equal(strlen(string), 30000);
    assert_memory_equal(string + 9998, "ab ", 3);
    assert_string_equal(string + 29998, " 7");
    free(string);
}

static void failure_of_a_part_reaches_the_end(void **state) {
    (void)state;
    Text whole = {0}, part = {.failed = true};
    text_add(&whole, "half");
    text_free_part(&whole, &part);
    text_add(&whole, " a report");
    Error error;
    assert_null(text_finish(&whole, &error));
    assert_int_equal(error.kind, RINGPROOF_OUT_OF_MEMORY);
}

static void controls_are_spelled_out(void **state) {
    (void)state;
    check(text_add_printable, "Grüße 迷路 🍄", "Grüße 迷路 🍄");
    check(text_add_printable, "a\033[2J\r\n\x7f", "a\\x1b[2J\\x0d\\x0a\\x7f");
    check(text_add_printable, "\xc2\x9b", "\\xc2\\x9b");          /* the one-character CSI */
    check(text_add_printable, "\xe2\x80\xa8", "\\xe2\\x80\\xa8"); /* line separator */
    check(text_add_printable, "\xef\xbf\xbf", "\\xef\\xbf\\xbf"); /* not allowed in XML */
    check(text_add_printable, "caf\xe9", "caf\\xe9");
}

static void malformed_bytes_are_replaced(void **state) {
    (void)state;
    check(text_add_unicode, "\n迷🍄", "\n迷🍄");
    check(text_add_unicode, "cut \xe8\xbf", "cut ��");
    check(text_add_unicode, "overlong \xc0\xaf", "overlong ��");
    check(text_add_unicode, "surrogate \xed\xa0\x80", "surrogate ���");
    check(text_add_unicode, "too high \xf4\x90\x80\x80", "too high ����");
}

static void shell_words_are_quoted_when_needed(void **state) {
    (void)state;
    check(text_add_shell_word, "art/maze-2.yaml", "art/maze-2.yaml");
    check(text_add_shell_word, "", "''");
    check(text_add_shell_word, "my $maze.yaml", "'my $maze.yaml'");
    check(text_add_shell_word, "it's", "'it'\\''s'");
    check(text_add_shell_word, "a\n'\\", "$'a\\x0a\\x27\\x5c'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_grows),
        cmocka_unit_test(failure_of_a_part_reaches_the_end),
        cmocka_unit_test(controls_are_spelled_out),
        cmocka_unit_test(malformed_bytes_are_replaced),
        cmocka_unit_test(shell_words_are_quoted_when_needed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
