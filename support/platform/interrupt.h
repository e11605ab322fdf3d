/* Ctrl-C and the like end a program at once, except while it has a temporary file to remove. They
 * are put off then, never lost. */
#pragma once

#include <stdbool.h>

#ifdef _WIN32
typedef bool Held;
#else
#include <signal.h>
typedef sigset_t Held;
#endif

/* Puts interruptions off on this thread, and returns those that were not already off or ignored. */
Held interrupt_hold(void);
bool interrupt_is_waiting(const Held *held);
/* One that is waiting takes effect here. */
void interrupt_release(const Held *held);

/* For a program's main thread, never for the library: has all other threads pass interruptions to
 * this one, so that its hold counts for the whole process. */
void interrupt_claim(void);
