/* helpers/program.c for Windows. test_zip.py has the cases that need a terminal or a signal. */
#include "tests/helpers/program.h"

#include "support/platform/windows/wide.h"
#include "support/text.h"
#include "tests/helpers/scratch.h"
#include "tests/helpers/testing.h"

static Text out, err;

static void add_quoted(Text *line, const char *word) {
    text_add(line, "\"");
    for (; *word; word++) {
        size_t backslashes = strspn(word, "\\");
        if (word[backslashes] == '"' || word[backslashes] == '\0')
            text_add(line, "\\");
        text_append(line, word, 1);
    }
    text_add(line, "\" ");
}

/* Reads until the end, and closes the handle. */
static void drain(HANDLE file, Text *text) {
    char chunk[4096];
    for (DWORD size; ReadFile(file, chunk, sizeof chunk, &size, NULL) && size > 0;)
        text_append(text, chunk, size);
    CloseHandle(file);
}

static HANDLE start(const Launch *launch, HANDLE output, HANDLE errors) {
    Text line = {0};
    add_quoted(&line, RINGPROOF_PROGRAM);
    for (const char *const *word = launch->arguments; *word; word++)
        add_quoted(&line, *word);
    wchar_t wide[LONGEST_PATH], folder[LONGEST_PATH];
    assert_true(wide_from_text(text_string(&line), wide));
    assert_true(wide_from_text(scratch_path("."), folder));
    text_free(&line);

    STARTUPINFOW streams = {.cb = sizeof streams,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdOutput = output,
                            .hStdError = errors};
    PROCESS_INFORMATION child;
    assert_true(CreateProcessW(NULL, wide, NULL, NULL, TRUE, 0, NULL, folder, &streams, &child));
    CloseHandle(child.hThread);
    return child.hProcess;
}

Exit program_run(Launch launch) {
    if (launch.terminal_columns || launch.meanwhile || launch.variable)
        skip();
    text_free(&out);
    text_free(&err);
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    HANDLE reading, writing;
    assert_true(CreatePipe(&reading, &writing, &inherited, 0));
    assert_true(SetHandleInformation(reading, HANDLE_FLAG_INHERIT, 0));
    if (launch.closed_pipe)
        CloseHandle(reading);
    HANDLE errors = CreateFileA(scratch_path("standard-error"), GENERIC_READ | GENERIC_WRITE,
                                FILE_SHARE_READ, &inherited, CREATE_ALWAYS, 0, NULL);

    HANDLE child = start(&launch, writing, errors);
    CloseHandle(writing);
    if (!launch.closed_pipe)
        drain(reading, &out);
    DWORD status;
    WaitForSingleObject(child, INFINITE);
    assert_true(GetExitCodeProcess(child, &status) && CloseHandle(child));
    SetFilePointer(errors, 0, NULL, FILE_BEGIN);
    drain(errors, &err);
    return (Exit){(int)status, text_string(&out), text_string(&err)};
}
