#include "support/platform/windows/wide.h"

#include <errno.h>
#include <string.h>
#include <wchar.h>

#define LONG_DRIVE L"\\\\?\\"
#define LONG_SERVER L"\\\\?\\UNC\\"

static int errno_of(DWORD code) {
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_INVALID_NAME:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_DISK_FULL:
        return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE:
    case ERROR_INSUFFICIENT_BUFFER:
        return ENAMETOOLONG;
    case ERROR_NO_UNICODE_TRANSLATION:
        return EILSEQ;
    default:
        return EIO;
    }
}

bool windows_failed(void) {
    errno = errno_of(GetLastError());
    return false;
}

bool wide_from_text(const char *text, wchar_t wide[LONGEST_PATH]) {
    return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide, LONGEST_PATH) ||
           windows_failed();
}

bool wide_to_text(const wchar_t *wide, char text[LONGEST_PATH]) {
    return WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, -1, text, LONGEST_PATH, NULL,
                               NULL) ||
           windows_failed();
}

static bool starts_with(const wchar_t *wide, const wchar_t *start) {
    return wcsncmp(wide, start, wcslen(start)) == 0;
}

bool wide_is_device(const wchar_t *wide) {
    return starts_with(wide, L"\\\\.\\");
}

/* Windows drops a name's last dots and spaces, and would so find another file, or none. */
static bool would_be_trimmed(const char *path) {
    const char *end = path + strlen(path), *name = end;
    while (name > path && !strchr("/\\:", name[-1]))
        name--;
    return name < end && strchr(". ", end[-1]) && strcmp(name, ".") != 0 && strcmp(name, "..") != 0;
}

bool wide_from_path(const char *path, wchar_t wide[LONGEST_PATH]) {
    if (!*path || would_be_trimmed(path)) {
        errno = *path ? EINVAL : ENOENT;
        return false;
    }
    wchar_t full[LONGEST_PATH];
    if (!wide_from_text(path, wide))
        return false;
    DWORD length = GetFullPathNameW(wide, LONGEST_PATH, full, NULL);
    if (length == 0)
        return windows_failed();
    if (length + wcslen(LONG_SERVER) >= LONGEST_PATH) {
        errno = ENAMETOOLONG;
        return false;
    }
    bool is_ready = wide_is_device(full) || starts_with(full, LONG_DRIVE);
    bool is_on_server = !is_ready && starts_with(full, L"\\\\");
    wcscpy(wide, is_ready ? L"" : is_on_server ? LONG_SERVER : LONG_DRIVE);
    wcscat(wide, is_on_server ? full + 2 : full);
    return true;
}

bool wide_to_path(const wchar_t *wide, char path[LONGEST_PATH]) {
    bool is_on_server = starts_with(wide, LONG_SERVER);
    if (starts_with(wide, LONG_DRIVE))
        wide += is_on_server ? wcslen(LONG_SERVER) - 2 : wcslen(LONG_DRIVE);
    if (!wide_to_text(wide, path))
        return false;
    if (is_on_server)
        path[0] = '/';
    for (char *at = path; (at = strchr(at, '\\'));)
        *at = '/';
    return true;
}
