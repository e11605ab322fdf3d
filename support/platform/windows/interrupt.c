/* Windows has no signals to block. It calls a handler on a new thread, which waits for the holds to
 * end. They count for the whole process, but only once a program has claimed interruptions. */
#include "support/platform/interrupt.h"

#include "support/platform/windows/wide.h"

#include <stdatomic.h>

static atomic_int holds;
static atomic_bool is_waiting;

/* This status tells a shell to stop its script too. */
static void end_program(void) {
    TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
}

Held interrupt_hold(void) {
    /* The handler may have seen no hold, and be about to end the program. */
    if (holds++ == 0 && is_waiting)
        end_program();
    return true;
}

bool interrupt_is_waiting(const Held *held) {
    return *held && is_waiting;
}

void interrupt_release(const Held *held) {
    if (*held && --holds == 0 && is_waiting)
        end_program();
}

/* It never returns, since Windows would then end a program whose window is being closed. */
static BOOL WINAPI handle(DWORD event) {
    (void)event;
    is_waiting = true;
    if (holds == 0)
        end_program();
    Sleep(INFINITE);
    return TRUE;
}

void interrupt_claim(void) {
    SetConsoleCtrlHandler(handle, TRUE);
}
