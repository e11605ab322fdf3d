#include "support/platform/alarm.h"

#include "support/platform/interrupt.h"
#include "support/platform/system.h"

#include <pthread.h>

static void *wait_and_act(void *user) {
    const Alarm *alarm = user;
    system_sleep(alarm->seconds);
    alarm->act();
    return NULL;
}

void alarm_start(Alarm *alarm) {
    Held held = interrupt_hold(); /* the thread inherits this, and so sleeps through Ctrl-C */
    pthread_t thread;
    if (pthread_create(&thread, NULL, wait_and_act, alarm) == 0)
        pthread_detach(thread);
    interrupt_release(&held);
}
