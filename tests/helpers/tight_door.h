/* A maze of pictures whose one solved state is borderline. */
#pragma once

/* Saves its picture, and returns its keys, without `solutions`. The state is [1, 0]. */
const char *tight_door(void);
