/* Reading and writing whole files. */
#include "support/platform/file.h"
#include "support/platform/interrupt.h"
#include "support/platform/path.h"
#include "tests/helpers/scratch.h"
#include "tests/helpers/testing.h"

#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static Error error;
static Pool pool = {.error = &error};
static const Source naming = {"maze.yaml", 3, 8};

static int free_pool(void **state) {
    (void)state;
    pool_free(&pool);
    return 0;
}

static void assert_holds(const char *path, const char *text) {
    Bytes bytes;
    assert_true(file_read(&pool, path, 100, NOWHERE, &bytes));
    assert_int_equal(bytes.size, strlen(text));
    assert_string_equal((const char *)bytes.data, text);
}

static void assert_unreadable(const char *path, ringproof_error_kind kind, const char *reason) {
    Bytes bytes;
    assert_false(file_read(&pool, path, 4, naming, &bytes));
    assert_int_equal(error.kind, kind);
    assert_string_equal(error.message,
                        pool_format(&pool, "maze.yaml:3:8: cannot read %s: %s", path, reason));
}

static int count_drafts(void) {
    DIR *folder = opendir(scratch_path("."));
    int count = 0;
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        count += strstr(entry->d_name, ".tmp") != NULL;
    assert_true(folder && closedir(folder) == 0);
    return count;
}

static void reads_every_byte_up_to_the_limit(void **state) {
    (void)state;
    const char *path = scratch_path("binary");
    assert_true(file_write(path, "a\0\r\n", 4, &error));
    Bytes bytes;
    assert_true(file_read(&pool, path, 4, NOWHERE, &bytes));
    assert_int_equal(bytes.size, 4);
    assert_memory_equal(bytes.data, "a\0\r\n", 5);
    assert_holds(scratch_write("empty", ""), "");
}

static void says_why_it_cannot_read(void **state) {
    (void)state;
    assert_unreadable(scratch_path("absent"), RINGPROOF_IO_FAILED, "No such file or directory");
    assert_unreadable(scratch_write("long", "12345"), RINGPROOF_OVER_LIMIT,
                      "it has 5 bytes, and the limit is 4; save it smaller");
    assert_unreadable(scratch_path("."), RINGPROOF_BAD_INPUT, "it is a folder; name a plain file");
    assert_int_equal(mkfifo(scratch_path("silent"), 0600), 0);
    assert_unreadable(scratch_path("silent"), RINGPROOF_BAD_INPUT,
                      "it is a pipe or device; name a plain file");
}

static void replaces_a_file_and_keeps_it_private(void **state) {
    (void)state;
    const char *path = scratch_write("report", "the longer old text");
    assert_int_equal(chmod(path, 0600), 0);
    assert_true(file_write(path, "new", 3, &error));
    assert_holds(path, "new");
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_int_equal(count_drafts(), 0);
}

static void assert_failed_write_keeps_old(const char *path) {
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}), 0);
    bool written = file_write(path, "more than fits", 14, &error);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);

    assert_false(written);
    assert_int_equal(error.kind, RINGPROOF_IO_FAILED);
    assert_string_equal(error.message, pool_format(&pool, "cannot write %s: File too large", path));
    assert_holds(path, "old");
    assert_int_equal(count_drafts(), 0);
}

static void a_failed_write_leaves_the_old_file(void **state) {
    (void)state;
    assert_failed_write_keeps_old(scratch_write("kept", "old"));
    assert_int_equal(symlink("kept", scratch_path("to-kept")), 0);
    assert_failed_write_keeps_old(scratch_path("to-kept"));
}

static pthread_t bystander;
static int interruption;

static void *stand_by(void *unused) {
    for (;;)
        pause();
    return unused;
}

/* Runs in the middle of a write, and strikes a thread that is not the writer. */
static void interrupt_bystander(int number) {
    (void)number;
    pthread_kill(bystander, interruption);
    for (sigset_t waiting; sigpending(&waiting), !sigismember(&waiting, interruption);)
        continue;
}

static void write_until_interrupted(const char *path) {
    signal(interruption, SIG_DFL);
    interrupt_claim();
    pthread_create(&bystander, NULL, stand_by, NULL);
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = interrupt_bystander}, NULL);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, 4});
    file_write(path, "more than fits", 14, &error);
    _exit(0);
}

static void an_interruption_leaves_no_draft(void **state) {
    (void)state;
    const char *path = scratch_write("interrupted", "old");
    for (const int *next = (const int[]){SIGINT, SIGTERM, SIGHUP, 0}; *next; next++) {
        interruption = *next;
        pid_t child = fork();
        if (child == 0)
            write_until_interrupted(path);
        int status;
        assert_int_equal(waitpid(child, &status, 0), child);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == interruption);
        assert_holds(path, "old");
        assert_int_equal(count_drafts(), 0);
    }
}

static void says_why_it_cannot_write(void **state) {
    (void)state;
    assert_false(file_write(scratch_path("absent/report"), "x", 1, &error));
    assert_non_null(strstr(error.message, "absent/report: No such file or directory"));
    assert_false(file_write(scratch_path("."), "x", 1, &error));
    assert_non_null(strstr(error.message, "Is a directory"));
}

static void writes_into_a_pipe(void **state) {
    (void)state;
    const char *path = scratch_path("pipe");
    assert_int_equal(mkfifo(path, 0600), 0);
    int reader = open(path, O_RDONLY | O_NONBLOCK);
    assert_true(reader >= 0);
    assert_true(file_write(path, "through", 7, &error));
    char received[16] = "";
    assert_int_equal(read(reader, received, sizeof received), 7);
    assert_string_equal(received, "through");
    close(reader);
}

static void writes_through_a_link(void **state) {
    (void)state;
    const char *target = scratch_write("target", "old text");
    assert_int_equal(symlink(target, scratch_path("link")), 0);
    assert_true(file_write(scratch_path("link"), "new", 3, &error));
    assert_holds(target, "new");

    assert_int_equal(symlink("unborn", scratch_path("dangling")), 0);
    assert_true(file_write(scratch_path("dangling"), "born", 4, &error));
    assert_holds(scratch_path("unborn"), "born");

    assert_int_equal(symlink("loop", scratch_path("loop")), 0);
    assert_false(file_write(scratch_path("loop"), "x", 1, &error));
}

static void finds_paths_beside_a_file(void **state) {
    (void)state;
    assert_string_equal(path_beside(&pool, "maze.yaml", "art/a.png"), "art/a.png");
    assert_string_equal(path_beside(&pool, "a/b/maze.yaml", "../c.png"), "a/b/../c.png");
    assert_string_equal(path_beside(&pool, "/maze.yaml", "c.png"), "/c.png");
    assert_string_equal(path_beside(&pool, "a/maze.yaml", "/art/c.png"), "/art/c.png");
    assert_string_equal(path_name("a/b/maze.yaml"), "maze.yaml");
    assert_string_equal(path_name("maze.yaml"), "maze.yaml");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_every_byte_up_to_the_limit),
        cmocka_unit_test(says_why_it_cannot_read),
        cmocka_unit_test(replaces_a_file_and_keeps_it_private),
        cmocka_unit_test(a_failed_write_leaves_the_old_file),
        cmocka_unit_test(an_interruption_leaves_no_draft),
        cmocka_unit_test(says_why_it_cannot_write),
        cmocka_unit_test(writes_into_a_pipe),
        cmocka_unit_test(writes_through_a_link),
        cmocka_unit_test(finds_paths_beside_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
