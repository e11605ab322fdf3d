/* Between our UTF-8 and the UTF-16 of Windows. Its narrow functions would use a code page that
 * depends on the machine, and on the program that loaded the library. */
#pragma once

#include "support/platform/disk.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* Each fails, and sets errno, if the text is too long or is not Unicode. */
bool wide_from_text(const char *text, wchar_t wide[LONGEST_PATH]);
bool wide_to_text(const wchar_t *wide, char text[LONGEST_PATH]);

/* Absolute, and in the form \\?\C:\name, which may be longer than 260 characters. */
bool wide_from_path(const char *path, wchar_t wide[LONGEST_PATH]);
/* Back from that form, and parted by slashes. */
bool wide_to_path(const wchar_t *wide, char path[LONGEST_PATH]);
/* Whether wide_from_path met a name such as NUL or CON. */
bool wide_is_device(const wchar_t *wide);

/* Sets errno from GetLastError, and returns false. */
bool windows_failed(void);
