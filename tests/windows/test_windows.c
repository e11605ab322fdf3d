/* What only Windows has, and can only be reached from inside it. This program has no manifest, so
 * its code page is not UTF-8. */
#include "support/platform/interrupt.h"
#include "support/platform/path.h"
#include "support/platform/system.h"
#include "support/platform/windows/wide.h"
#include "tests/helpers/outputs.h"

#define GOOD "ringproof: 1\nrings: [{positions: 1, map: '...#'}]\nsolutions: [[0]]\n"

static void paths_have_drives_servers_and_backslashes(void **state) {
    (void)state;
    assert_string_equal(path_name("C:\\a/b\\maze.yaml"), "maze.yaml");
    assert_string_equal(path_name("C:maze.yaml"), "maze.yaml");
    assert_string_equal(path_beside(&pool, "a\\maze.yaml", "c.png"), "a\\c.png");
    assert_string_equal(path_beside(&pool, "a/maze.yaml", "d:/c.png"), "d:/c.png");
    assert_string_equal(path_beside(&pool, "a/maze.yaml", "\\c.png"), "\\c.png");
    assert_string_equal(path_within(&pool, "//server/share", "a"), "//server/share/a");
    assert_int_equal(disk_root_length("\\\\server\\share\\a"), strlen("//server/share/"));

    wchar_t wide[LONGEST_PATH];
    char path[LONGEST_PATH];
    assert_true(wide_from_path("//server/share/a/../b", wide));
    assert_int_equal(wcscmp(wide, L"\\\\?\\UNC\\server\\share\\b"), 0);
    assert_true(wide_to_path(wide, path));
    assert_string_equal(path, "//server/share/b");
}

static void names_are_one_in_any_case(void **state) {
    (void)state;
    assert_true(path_same_file(scratch_write("Größe", "a"), scratch_path("GRÖßE")));
    assert_true(path_same_file(scratch_path("unborn-ж"), scratch_path("UNBORN-Ж")));
    assert_false(path_same_file(scratch_path("unborn-ж"), scratch_path("unborn-д")));
    assert_false(path_same_file("NUL", "NUL"));
}

static void a_name_that_windows_would_trim_is_refused(void **state) {
    (void)state;
    scratch_write("trimmed", "old");
    assert_false(file_write(scratch_path("trimmed."), "new", 3, &error));
    assert_string_equal(text_in("trimmed"), "old");
}

static void a_file_that_is_held_open_stays_whole(void **state) {
    (void)state;
    const char *path = scratch_write("held", "old");
    HANDLE held = CreateFileA(path, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    assert_false(file_write(path, "new", 3, &error));
    assert_contains(error.message, "held: Permission denied");
    assert_string_equal(text_in("held"), "old");
    assert_true(CloseHandle(held));
    WIN32_FIND_DATAA draft;
    assert_true(FindFirstFileA(scratch_path(DRAFT_PREFIX "*"), &draft) == INVALID_HANDLE_VALUE);
}

static void a_locked_puzzle_in_a_folder_is_no_pass(void **state) {
    (void)state;
    assert_int_equal(mkdir(scratch_path("levels"), 0777), 0);
    scratch_write("levels/good.yaml", GOOD);
    const char *path = scratch_write("levels/locked.yaml", GOOD);
    HANDLE held = CreateFileA(path, GENERIC_WRITE, 0, NULL, OPEN_EXISTING, 0, NULL);
    assert_contains(ended_with(2, RINGPROOF("verify", "levels")), "Permission denied");
    assert_true(CloseHandle(held));
    ended_with(0, RINGPROOF("verify", "levels"));
}

static DWORD WINAPI close_soon(void *file) {
    Sleep(100);
    return CloseHandle(file);
}

static void a_file_that_is_held_for_a_moment_is_replaced(void **state) {
    (void)state;
    const char *path = scratch_write("scanned", "old");
    HANDLE held = CreateFileA(path, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    assert_true(CloseHandle(CreateThread(NULL, 0, close_soon, held, 0, NULL)));
    assert_true(file_write(path, "new", 3, &error));
    assert_string_equal(text_in("scanned"), "new");
}

static void the_dll_takes_utf8_and_shows_only_its_own_functions(void **state) {
    (void)state;
    assert_int_not_equal(GetACP(), CP_UTF8);
    HMODULE dll = LoadLibraryA(RINGPROOF_DLL);
    assert_non_null(dll);
    assert_true(!GetProcAddress(dll, "file_read") && !GetProcAddress(dll, "png_read_info"));
    bool (*is_puzzle)(const char *) =
        (bool (*)(const char *))(void (*)(void))GetProcAddress(dll, "ringproof_is_puzzle");
    assert_true(is_puzzle(scratch_write("迷路🌀.txt", GOOD)));
    assert_false(is_puzzle(scratch_write("庭園🌀.txt", "other text")));
}

/* Runs this program again, with a console of its own. */
static DWORD status_in_console(const char *argument) {
    char *line = pool_format(&pool, "\"%s\" \"%s\"", _pgmptr, argument);
    PROCESS_INFORMATION child;
    assert_true(CreateProcessA(NULL, line, NULL, NULL, FALSE, CREATE_NO_WINDOW, NULL, NULL,
                               &(STARTUPINFOA){.cb = sizeof(STARTUPINFOA)}, &child));
    DWORD status;
    WaitForSingleObject(child.hProcess, INFINITE);
    assert_true(GetExitCodeProcess(child.hProcess, &status));
    return status;
}

/* Outside a test, an assertion that fails ends the program. */
static int print_and_read_back(void) {
    HANDLE usual = GetStdHandle(STD_OUTPUT_HANDLE);
    HANDLE screen = CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE, 0, NULL,
                                              CONSOLE_TEXTMODE_BUFFER, NULL);
    assert_true(screen != INVALID_HANDLE_VALUE && SetStdHandle(STD_OUTPUT_HANDLE, screen));
    /* The long piece is written in parts, and a letter lies across their border. */
    const char *text = pool_format(&pool, "%4095s°Ж█", "");
    bool shown = system_is_terminal(stdout) && system_print(stdout, text);
    int columns = system_terminal_columns(stdout);
    assert_true(SetStdHandle(STD_OUTPUT_HANDLE, usual) && shown);

    DWORD mode, count;
    CONSOLE_SCREEN_BUFFER_INFO now;
    assert_true(GetConsoleMode(screen, &mode) && mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    assert_true(GetConsoleScreenBufferInfo(screen, &now));
    assert_int_equal(columns, now.dwSize.X);
    wchar_t last[3];
    now.dwCursorPosition.X -= 3;
    assert_true(ReadConsoleOutputCharacterW(screen, last, 3, now.dwCursorPosition, &count));
    assert_memory_equal(last, L"°Ж█", sizeof last);
    return 0;
}

static void a_console_gets_letters_and_escape_sequences(void **state) {
    (void)state;
    assert_int_equal(status_in_console("print"), 0);
}

static int write_until_interrupted(const char *path) {
    SetConsoleCtrlHandler(NULL, FALSE); /* a background job starts with Ctrl-C ignored */
    interrupt_claim();
    Held held = interrupt_hold();
    GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    for (int naps = 0; !interrupt_is_waiting(&held); naps++, Sleep(10))
        if (naps == 3000)
            return 1;
    if (file_write(path, "new", 3, &error))
        return 2;
    CreateDirectoryA(pool_format(&pool, "%s-survived", path), NULL);
    interrupt_release(&held);
    return 3;
}

static void ctrl_c_waits_for_a_write_and_leaves_the_old_file(void **state) {
    (void)state;
    assert_int_equal(status_in_console(scratch_write("stopped", "old")), STATUS_CONTROL_C_EXIT);
    assert_true(path_exists(scratch_path("stopped-survived")));
    assert_string_equal(text_in("stopped"), "old");
    WIN32_FIND_DATAA draft;
    assert_true(FindFirstFileA(scratch_path(DRAFT_PREFIX "*"), &draft) == INVALID_HANDLE_VALUE);
}

int main(int argc, char **argv) {
    if (argc == 2)
        return strcmp(argv[1], "print") == 0 ? print_and_read_back()
                                             : write_until_interrupted(argv[1]);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_have_drives_servers_and_backslashes),
        cmocka_unit_test(names_are_one_in_any_case),
        cmocka_unit_test(a_name_that_windows_would_trim_is_refused),
        cmocka_unit_test(a_file_that_is_held_open_stays_whole),
        cmocka_unit_test(a_file_that_is_held_for_a_moment_is_replaced),
        cmocka_unit_test(a_locked_puzzle_in_a_folder_is_no_pass),
        cmocka_unit_test(the_dll_takes_utf8_and_shows_only_its_own_functions),
        cmocka_unit_test(a_console_gets_letters_and_escape_sequences),
        cmocka_unit_test(ctrl_c_waits_for_a_write_and_leaves_the_old_file),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
