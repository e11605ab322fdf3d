#include "support/platform/system.h"

#include <dlfcn.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

double system_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void system_sleep(double seconds) {
    time_t whole = (time_t)seconds;
    nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
}

bool system_is_terminal(FILE *stream) {
    const char *kind = getenv("TERM");
    return isatty(fileno(stream)) && !(kind && strcmp(kind, "dumb") == 0);
}

int system_terminal_columns(FILE *stream) {
    struct winsize size = {0};
    ioctl(fileno(stream), TIOCGWINSZ, &size);
    return size.ws_col != 0 ? size.ws_col : 80;
}

bool system_print(FILE *stream, const char *text) {
    return fputs(text, stream) != EOF && fflush(stream) != EOF;
}

void system_prepare_streams(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void *system_load_library(const char *name) {
    return dlopen(name, RTLD_LAZY | RTLD_LOCAL);
}

bool system_find_function(void *library, const char *name, void *function) {
    void *address = dlsym(library, name);
    memcpy(function, &address, sizeof address);
    return address != NULL;
}

const char *system_library_failure(void) {
    return dlerror();
}
