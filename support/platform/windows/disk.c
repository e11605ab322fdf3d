#include "support/platform/disk.h"

#include "support/platform/windows/wide.h"
#include "support/random.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

enum { RENAME_ATTEMPTS = 20, MILLISECONDS_BETWEEN_ATTEMPTS = 50 };

const char DISK_SEPARATORS[] = "/\\";

static bool is_separator(char letter) {
    return letter == '/' || letter == '\\';
}

size_t disk_root_length(const char *path) {
    size_t length = 0;
    if ((path[0] | 0x20) >= 'a' && (path[0] | 0x20) <= 'z' && path[1] == ':') {
        length = 2;
    } else if (is_separator(path[0]) && is_separator(path[1])) {
        length = 2 + strcspn(path + 2, DISK_SEPARATORS);
        if (path[length])
            length += 1 + strcspn(path + length + 1, DISK_SEPARATORS);
    }
    return length + is_separator(path[length]);
}

static uint64_t hash_in_any_case(const wchar_t *wide) {
    uint64_t hash = 0;
    for (; *wide; wide++) {
        wchar_t capital = *wide;
        LCMapStringW(LOCALE_INVARIANT, LCMAP_UPPERCASE, wide, 1, &capital, 1);
        hash = hash_mix(hash, capital);
    }
    return hash;
}

uint64_t disk_name_hash(const char *name) {
    wchar_t wide[LONGEST_PATH];
    return wide_from_text(name, wide) ? hash_in_any_case(wide) : 0;
}

/* NULL on failure. Others may write, rename or remove the file meanwhile, so that watching it never
 * makes an editor's save fail. */
static HANDLE open_wide(const wchar_t *wide, DWORD access, DWORD creation, DWORD flags) {
    HANDLE file = CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              NULL, creation, flags, NULL);
    return file != INVALID_HANDLE_VALUE || windows_failed() ? file : NULL;
}

static HANDLE open_existing(const wchar_t *wide, DWORD access, DWORD flags) {
    return open_wide(wide, access, OPEN_EXISTING, flags | FILE_FLAG_BACKUP_SEMANTICS);
}

/* Some drives cannot tell the real path. They have no links either. */
static const wchar_t *real_path_of(HANDLE file, const wchar_t *wide, wchar_t real[LONGEST_PATH]) {
    DWORD length = GetFinalPathNameByHandleW(file, real, LONGEST_PATH, 0);
    return length > 0 && length < LONGEST_PATH ? real : wide;
}

static bool describe(HANDLE file, const wchar_t *wide, DiskEntry *entry) {
    *entry = (DiskEntry){.kind = DISK_DEVICE};
    if (GetFileType(file) != FILE_TYPE_DISK)
        return true;
    BY_HANDLE_FILE_INFORMATION facts;
    FILE_BASIC_INFO times;
    if (!GetFileInformationByHandle(file, &facts) ||
        !GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times))
        return windows_failed();
    *entry = (DiskEntry){
        .kind = facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? DISK_FOLDER : DISK_FILE,
        .size = (uint64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow,
        .identity = {facts.dwVolumeSerialNumber,
                     (uint64_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow},
        .times = {times.LastWriteTime.QuadPart, times.ChangeTime.QuadPart},
    };
    /* Not every drive gives each a number of its own, and a search would leave out a folder that
     * it took for another. */
    wchar_t real[LONGEST_PATH];
    if (entry->kind == DISK_FOLDER || entry->identity[1] == 0)
        entry->identity[1] = hash_in_any_case(real_path_of(file, wide, real));
    return true;
}

/* Symbolic links and junctions, but not the files of a cloud drive, which have tags too. */
static bool is_link(HANDLE file) {
    FILE_ATTRIBUTE_TAG_INFO tag;
    return GetFileInformationByHandleEx(file, FileAttributeTagInfo, &tag, sizeof tag) &&
           tag.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
           IsReparseTagNameSurrogate(tag.ReparseTag);
}

static bool look(const char *path, bool follows, DiskEntry *entry) {
    wchar_t wide[LONGEST_PATH];
    if (!wide_from_path(path, wide))
        return false;
    if (wide_is_device(wide)) {
        *entry = (DiskEntry){.kind = DISK_DEVICE};
        return true;
    }
    HANDLE file =
        open_existing(wide, FILE_READ_ATTRIBUTES, follows ? 0 : FILE_FLAG_OPEN_REPARSE_POINT);
    if (!file)
        return false;
    bool ok = describe(file, wide, entry);
    if (!follows && is_link(file))
        entry->kind = DISK_LINK;
    CloseHandle(file);
    return ok;
}

bool disk_look(const char *path, DiskEntry *entry) {
    return look(path, true, entry);
}

bool disk_look_at_name(const char *path, DiskEntry *entry) {
    return look(path, false, entry);
}

bool disk_may_read(const char *path) {
    DiskEntry entry;
    int file = disk_open_to_read(path, &entry);
    return file >= 0 && close(file) == 0;
}

bool disk_read_link(const char *path, char target[LONGEST_PATH]) {
    DiskEntry entry;
    return disk_look_at_name(path, &entry) && entry.kind == DISK_LINK &&
           disk_real_path(path, target);
}

bool disk_real_path(const char *path, char real[LONGEST_PATH]) {
    wchar_t wide[LONGEST_PATH], found[LONGEST_PATH];
    HANDLE file = wide_from_path(path, wide) ? open_existing(wide, FILE_READ_ATTRIBUTES, 0) : NULL;
    if (!file)
        return false;
    bool ok = wide_to_path(real_path_of(file, wide, found), real);
    CloseHandle(file);
    return ok;
}

bool disk_list(const char *folder, DiskVisitor *visit, void *user) {
    wchar_t pattern[LONGEST_PATH + 2];
    if (!wide_from_path(folder, pattern))
        return false;
    wcscat(pattern, pattern[wcslen(pattern) - 1] == '\\' ? L"*" : L"\\*");
    WIN32_FIND_DATAW entry;
    HANDLE listing = FindFirstFileW(pattern, &entry);
    if (listing == INVALID_HANDLE_VALUE) /* an empty drive has not even a "." */
        return GetLastError() == ERROR_FILE_NOT_FOUND || windows_failed();
    bool ok;
    for (char name[LONGEST_PATH]; (ok = wide_to_text(entry.cFileName, name));) {
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && !visit(user, name))
            break;
        if (!FindNextFileW(listing, &entry)) {
            ok = GetLastError() == ERROR_NO_MORE_FILES || windows_failed();
            break;
        }
    }
    FindClose(listing);
    return ok;
}

static int descriptor_of(HANDLE file) {
    int descriptor = file ? _open_osfhandle((intptr_t)file, O_BINARY | O_NOINHERIT) : -1;
    if (file && descriptor < 0)
        CloseHandle(file);
    return descriptor;
}

int disk_open_to_read(const char *path, DiskEntry *entry) {
    wchar_t wide[LONGEST_PATH];
    HANDLE file = wide_from_path(path, wide) ? open_existing(wide, GENERIC_READ, 0) : NULL;
    if (!file || describe(file, wide, entry))
        return descriptor_of(file);
    CloseHandle(file);
    return -1;
}

int disk_open_to_append(const char *path) {
    /* So that one command line serves on every system. */
    if (strcmp(path, "/dev/stdout") == 0 || strcmp(path, "/dev/stderr") == 0)
        return dup(fileno(strcmp(path, "/dev/stdout") == 0 ? stdout : stderr));
    wchar_t wide[LONGEST_PATH];
    if (!wide_from_path(path, wide))
        return -1;
    DWORD access = wide_is_device(wide) ? GENERIC_WRITE : FILE_APPEND_DATA;
    return descriptor_of(open_wide(wide, access, OPEN_EXISTING, 0));
}

/* What is made takes the permissions of its folder. */
int disk_create(const char *path, unsigned permissions) {
    (void)permissions;
    wchar_t wide[LONGEST_PATH];
    return wide_from_path(path, wide) ? descriptor_of(open_wide(wide, GENERIC_WRITE, CREATE_NEW, 0))
                                      : -1;
}

bool disk_make_folder(const char *path, unsigned permissions) {
    (void)permissions;
    wchar_t wide[LONGEST_PATH];
    return wide_from_path(path, wide) && (CreateDirectoryW(wide, NULL) || windows_failed());
}

/* An open file cannot be replaced, and virus scanners open each new one for a moment. */
bool disk_rename(const char *from, const char *to) {
    wchar_t old_name[LONGEST_PATH], new_name[LONGEST_PATH];
    if (!wide_from_path(from, old_name) || !wide_from_path(to, new_name))
        return false;
    for (int attempt = 1; !MoveFileExW(old_name, new_name, MOVEFILE_REPLACE_EXISTING); attempt++) {
        windows_failed();
        if (errno != EACCES || attempt == RENAME_ATTEMPTS)
            return false;
        Sleep(MILLISECONDS_BETWEEN_ATTEMPTS);
    }
    return true;
}

bool disk_remove(const char *path) {
    wchar_t wide[LONGEST_PATH];
    if (!wide_from_path(path, wide))
        return false;
    /* As elsewhere, it goes even if it is read-only. */
    return DeleteFileW(wide) ||
           (SetFileAttributesW(wide, FILE_ATTRIBUTE_NORMAL) && DeleteFileW(wide)) ||
           windows_failed();
}

bool disk_remove_folder(const char *path) {
    wchar_t wide[LONGEST_PATH];
    return wide_from_path(path, wide) && (RemoveDirectoryW(wide) || windows_failed());
}
