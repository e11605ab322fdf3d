/* cmocka, after the headers that it needs and does not include. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#undef assert_float_equal

#include <stdlib.h>
#include <string.h>

/* A failed assertion jumps out of the test, which cmocka 1.1 does not tell the static analyzer. */
#ifdef __clang_analyzer__
#undef assert_true
#undef assert_false
#undef assert_non_null
#undef fail
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define assert_false(condition) assert_true(!(condition))
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define fail() abort()
#endif

/* Of a test of random cases. RINGPROOF_ROUNDS sets a longer run. */
static inline int rounds(int usual) {
    const char *wish = getenv("RINGPROOF_ROUNDS");
    return wish ? (int)strtol(wish, NULL, 10) : usual;
}

#define assert_contains(text, part) check_text(text, part, 1, __FILE__, __LINE__)
#define assert_lacks(text, part) check_text(text, part, 0, __FILE__, __LINE__)

static inline void check_text(const char *text, const char *part, int wanted, const char *file,
                              int line) {
    if ((strstr(text, part) != NULL) == wanted)
        return;
    print_error("\"%s\" should %sbe in:\n%s\n", part, wanted ? "" : "not ", text);
    _fail(file, line);
}

/* cmocka's own assert_float_equal passes if either number is NaN. */
#define assert_near(actual, wanted, margin) check_near(actual, wanted, margin, __FILE__, __LINE__)

static inline void check_near(double actual, double wanted, double margin, const char *file,
                              int line) {
    if (actual >= wanted - margin && actual <= wanted + margin)
        return;
    print_error("%.12g should be within %g of %.12g\n", actual, margin, wanted);
    _fail(file, line);
}
