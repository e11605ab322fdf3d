/* Tasks give the same memory and the same error on any number of threads. */
#include "support/tasks.h"
#include "tests/helpers/testing.h"

enum { TASKS = 9 };

typedef struct {
    char **names;
    size_t first_to_fail;
} Work;

static bool name_task(Pool *pool, const void *context, size_t index) {
    const Work *work = context;
    work->names[index] = pool_format(pool, "%zu", index);
    return index < work->first_to_fail || REFUSE(pool->error, NOWHERE, "task %zu", index);
}

static void the_pool_gets_their_memory_and_the_first_error(void **state) {
    (void)state;
    for (int threads = 1; threads <= 4; threads++) {
        Error error;
        SCOPED Pool pool = {.error = &error};
        char *names[TASKS];
        assert_true(tasks_run(&pool, threads, TASKS, name_task, &(Work){names, TASKS}));
        assert_int_equal(pool.used, TASKS * sizeof "0");
        for (int i = 0; i < TASKS; i++)
            assert_int_equal(names[i][0], '0' + i);
        assert_false(tasks_run(&pool, threads, TASKS, name_task, &(Work){names, 4}));
        assert_string_equal(error.message, "task 4");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pool_gets_their_memory_and_the_first_error)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
