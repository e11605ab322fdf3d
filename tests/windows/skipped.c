/* The cases that cannot run on Windows under wine. README.md has the reasons in full. */
#include "support/numbers.h"
#include "tests/helpers/testing.h"

#undef _cmocka_run_group_tests
// NOLINTNEXTLINE(bugprone-reserved-identifier): cmocka's own
int _cmocka_run_group_tests(const char *group_name, const struct CMUnitTest *tests,
                            size_t num_tests, CMFixtureFunction group_setup,
                            CMFixtureFunction group_teardown);

static const char *const SKIPPED[] = {
    /* Names that Windows forbids */
    "odd_names_stay_text",
    "three_sprites_reach_a_junit_report_with_one_edit",
    "csv_names_are_no_formulas",
    "junit_has_a_case_of_its_own_for_each_outcome",
    "sarif_has_what_code_scanning_needs",
    "annotations_are_escaped_and_one_a_puzzle",
    "a_doubt_warns_unless_it_fails_the_puzzle",
    /* Letter case */
    "a_name_in_the_wrong_case_is_put_right",
    /* SVG */
    "what_an_svg_shows_is_an_input",
    /* Links that their group's setup makes */
    "each_puzzle_is_found_once_and_in_order",
    "bad_reports_are_trouble",
};

static CMFixtureFunction setup;
static int is_setting_up;

int make_no_link(void) {
    if (!is_setting_up)
        skip();
    return 0;
}

static int set_up(void **state) {
    is_setting_up = 1;
    int result = setup ? setup(state) : 0;
    is_setting_up = 0;
    return result;
}

static void skip_case(void **state) {
    (void)state;
    skip();
}

int run_or_skip(const char *group_name, const struct CMUnitTest *const tests,
                const size_t num_tests, CMFixtureFunction group_setup,
                CMFixtureFunction group_teardown) {
    struct CMUnitTest chosen[100];
    assert_true(num_tests <= LENGTH(chosen));
    for (size_t i = 0; i < num_tests; i++) {
        chosen[i] = tests[i];
        for (size_t j = 0; j < LENGTH(SKIPPED); j++)
            if (strcmp(tests[i].name, SKIPPED[j]) == 0)
                chosen[i].test_func = skip_case;
    }
    setup = group_setup;
    return _cmocka_run_group_tests(group_name, chosen, num_tests, set_up, group_teardown);
}
