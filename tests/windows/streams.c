/* The streams of posix.h. Those into memory go by way of files. */
#include "tests/windows/posix.h"

#include "support/platform/windows/wide.h"
#include "tests/helpers/scratch.h"
#include "tests/helpers/testing.h"

#undef fclose

static FILE *growing, *fixed;
static char **grown_text, *fixed_text;
static size_t *grown_size, fixed_size;

FILE *open_stream(const char *path, const char *mode) {
    wchar_t wide_path[LONGEST_PATH], wide_mode[LONGEST_PATH];
    assert_true(wide_from_path(path, wide_path) && wide_from_text(mode, wide_mode));
    return _wfopen(wide_path, strchr(mode, 'b') ? wide_mode : wcscat(wide_mode, L"b"));
}

FILE *open_memstream(char **text, size_t *size) {
    grown_text = text;
    grown_size = size;
    return growing = fopen(scratch_path("growing-stream"), "w+bD");
}

FILE *fmemopen(void *buffer, size_t size, const char *mode) {
    assert_string_equal(mode, "w");
    fixed_text = buffer;
    fixed_size = size;
    return fixed = fopen(scratch_path("fixed-stream"), "w+bD");
}

int close_stream(FILE *stream) {
    if (stream == growing) {
        *grown_size = (size_t)ftell(stream);
        *grown_text = calloc(*grown_size + 1, 1);
        rewind(stream);
        assert_int_equal(fread(*grown_text, 1, *grown_size, stream), *grown_size);
        growing = NULL;
    } else if (stream == fixed) {
        rewind(stream);
        fixed_text[fread(fixed_text, 1, fixed_size - 1, stream)] = '\0';
        fixed = NULL;
    }
    return fclose(stream);
}
