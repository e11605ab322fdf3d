/* What the command makes of a doubt, whatever raised it. */
#include "tests/support/outputs.h"
#include "verifier/check/result.h"
#include "verifier/cli/request.h"

#include <stdio.h>
#include <unistd.h>

static Result *verify_in_doubt(const char *file, const ringproof_puzzle *puzzle,
                               const ringproof_options *verifying, Error *problem) {
    Result *result = ringproof_verify(puzzle, verifying, problem);
    assert_non_null(result);
    Doubt doubt = {"cut", "cut-1f3a", {file, 2, 1}, "One wall or two.", NULL, 1};
    assert_true(PUSH(&result->pool, result->doubts, doubt));
    return result;
}

/* Leaves standard error in the file `err`. `option` may be NULL. */
static Status verify_to_file(char *option) {
    char *words[] = {"ringproof", "verify", "a.yaml", "--format=json", "-o", "out", option, NULL};
    int saved = dup(STDERR_FILENO);
    assert_non_null(freopen("err", "w", stderr));
    Status status = run_command_line(option ? 7 : 6, words, verify_in_doubt);
    assert_false(fflush(stderr) || dup2(saved, STDERR_FILENO) < 0 || close(saved));
    return status;
}

static void only_strict_fails_format_1(void **state) {
    (void)state;
    assert_int_equal(chdir(scratch_path(".")), 0);
    scratch_write("a.yaml", "ringproof: 1\nrings: [{positions: 1, map: '.#'}]\nsolutions: [[0]]\n");
    assert_int_equal(verify_to_file(NULL), STATUS_OK);
    assert_lacks(text_in("out"), "\"ok\": false");
    assert_string_equal(text_in("err"), "doubt: a.yaml:2: One wall or two. (cut-1f3a)\n");

    assert_int_equal(verify_to_file("--strict"), STATUS_FAILED);
    assert_lacks(text_in("out"), "\"ok\": true");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_strict_fails_format_1),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
