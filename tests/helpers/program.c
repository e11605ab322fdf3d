#include "tests/helpers/program.h"

#include "support/text.h"
#include "tests/helpers/scratch.h"
#include "tests/helpers/testing.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_ARGUMENTS = 30, COULD_NOT_START = 127 };

static Text out, err;

static int create(const char *path) {
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    assert_true(file >= 0);
    return file;
}

/* Reads until the end, which a terminal gives as an error, and closes the file. */
static void drain(int file, Text *text) {
    assert_true(file >= 0);
    char chunk[4096];
    for (ssize_t size; (size = read(file, chunk, sizeof chunk)) > 0;)
        text_append(text, chunk, (size_t)size);
    close(file);
}

/* As with pipe(), ends[0] reads what is written to ends[1]. */
static void open_terminal(int columns, int ends[2]) {
    ends[0] = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(ends[0] >= 0 && grantpt(ends[0]) == 0 && unlockpt(ends[0]) == 0);
    ends[1] = open(ptsname(ends[0]), O_RDWR | O_NOCTTY);
    struct winsize size = {.ws_row = 24, .ws_col = (unsigned short)columns};
    assert_int_equal(ioctl(ends[1], TIOCSWINSZ, &size), 0);
}

static pid_t start(const Launch *launch, int output, int errors) {
    const char *folder = scratch_path(".");
    char *arguments[MOST_ARGUMENTS + 2] = {RINGPROOF_PROGRAM};
    for (int i = 0; launch->arguments[i]; i++) {
        assert_true(i < MOST_ARGUMENTS);
        arguments[i + 1] = (char *)launch->arguments[i];
    }

    pid_t child = fork();
    assert_true(child >= 0);
    if (child != 0)
        return child;
    unsetenv("NO_COLOR");
    setenv("TERM", "xterm", true);
    if (launch->variable)
        setenv(launch->variable, launch->value, true);
    if (chdir(folder) == 0 && dup2(output, STDOUT_FILENO) >= 0 && dup2(errors, STDERR_FILENO) >= 0)
        execv(arguments[0], arguments);
    _exit(COULD_NOT_START);
}

Exit program_run(Launch launch) {
    text_free(&out);
    text_free(&err);
    int ends[2];
    if (launch.terminal_columns)
        open_terminal(launch.terminal_columns, ends);
    else
        assert_int_equal(pipe(ends), 0);
    if (launch.closed_pipe)
        close(ends[0]);

    const char *errors_path = scratch_path("standard-error");
    int errors = create(errors_path);
    pid_t child = start(&launch, ends[1], launch.terminal_columns ? ends[1] : errors);
    close(errors);
    close(ends[1]);

    if (launch.meanwhile)
        launch.meanwhile(child, ends[0]);
    if (!launch.closed_pipe)
        drain(ends[0], &out);
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    drain(open(errors_path, O_RDONLY), &err);
    return (Exit){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                  text_string(&out), text_string(&err)};
}
