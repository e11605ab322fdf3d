#include "support/platform/interrupt.h"

#include "support/numbers.h"

#include <pthread.h>

static const int INTERRUPTIONS[] = {SIGINT, SIGTERM, SIGHUP};

/* A signal handler takes no argument. Set once, and only by a program. */
static pthread_t claimant;

static bool is_ignored(int number) {
    struct sigaction action;
    return sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

Held interrupt_hold(void) {
    sigset_t blocked, held;
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    sigemptyset(&held);
    for (size_t i = 0; i < LENGTH(INTERRUPTIONS); i++)
        if (!sigismember(&blocked, INTERRUPTIONS[i]) && !is_ignored(INTERRUPTIONS[i]))
            sigaddset(&held, INTERRUPTIONS[i]);
    pthread_sigmask(SIG_BLOCK, &held, NULL);
    return held;
}

bool interrupt_is_waiting(const Held *held) {
    sigset_t waiting;
    sigpending(&waiting);
    for (size_t i = 0; i < LENGTH(INTERRUPTIONS); i++)
        if (sigismember(held, INTERRUPTIONS[i]) && sigismember(&waiting, INTERRUPTIONS[i]))
            return true;
    return false;
}

void interrupt_release(const Held *held) {
    pthread_sigmask(SIG_UNBLOCK, held, NULL);
}

/* Dying of the signal, rather than exiting, tells a shell to stop its script too. */
static void pass_on(int number) {
    if (pthread_equal(pthread_self(), claimant))
        signal(number, SIG_DFL);
    pthread_kill(claimant, number);
}

void interrupt_claim(void) {
    claimant = pthread_self();
    struct sigaction action = {.sa_handler = pass_on, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < LENGTH(INTERRUPTIONS); i++)
        if (!is_ignored(INTERRUPTIONS[i]))
            sigaction(INTERRUPTIONS[i], &action, NULL);
}
