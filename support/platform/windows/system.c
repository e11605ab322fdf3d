#include "support/platform/system.h"

#include "support/platform/windows/wide.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

double system_seconds(void) {
    LARGE_INTEGER ticks, ticks_a_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&ticks_a_second);
    return (double)ticks.QuadPart / (double)ticks_a_second.QuadPart;
}

void system_sleep(double seconds) {
    Sleep((DWORD)(seconds * 1000));
}

static HANDLE handle_of(FILE *stream) {
    return GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
}

/* A console understands escape sequences once it is asked to, from Windows 10 on. */
bool system_is_terminal(FILE *stream) {
    const char *kind = getenv("TERM");
    DWORD mode;
    return !(kind && strcmp(kind, "dumb") == 0) && GetConsoleMode(handle_of(stream), &mode) &&
           SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

int system_terminal_columns(FILE *stream) {
    CONSOLE_SCREEN_BUFFER_INFO screen;
    return GetConsoleScreenBufferInfo(handle_of(stream), &screen)
               ? screen.srWindow.Right - screen.srWindow.Left + 1
               : 80;
}

/* A console would read bytes in its own code page, so it gets UTF-16. */
static bool print_on_console(HANDLE console, const char *text) {
    wchar_t wide[4096];
    for (size_t left = strlen(text), size; left > 0; text += size, left -= size) {
        size = left < ARRAYSIZE(wide) ? left : ARRAYSIZE(wide);
        for (int back = 0; back < 3 && size > 1 && (text[size] & 0xc0) == 0x80; back++)
            size--; /* to the start of a character */
        int length = MultiByteToWideChar(CP_UTF8, 0, text, (int)size, wide, ARRAYSIZE(wide));
        if (!WriteConsoleW(console, wide, length, &(DWORD){0}, NULL))
            return windows_failed();
    }
    return true;
}

bool system_print(FILE *stream, const char *text) {
    if (GetConsoleMode(handle_of(stream), &(DWORD){0}))
        return print_on_console(handle_of(stream), text);
    return fputs(text, stream) != EOF && fflush(stream) != EOF;
}

void system_prepare_streams(void) {
    _setmode(_fileno(stdout), O_BINARY);
    _setmode(_fileno(stderr), O_BINARY);
}
