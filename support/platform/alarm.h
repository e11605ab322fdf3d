/* Doing something after a while, however busy the program is. */
#pragma once

typedef struct {
    double seconds;
    void (*act)(void);
} Alarm;

/* Acts on a thread of its own, unless the program ends first or no thread can be had. `alarm` must
 * last as long as the program. */
void alarm_start(Alarm *alarm);
