/* By default a thread of libgomp spins for milliseconds before it sleeps. A new thread often starts
 * on its parent's core, and each then holds up the other, as they do whenever the cores are busy.
 * libgomp reads its settings before main, so this only works where it is linked into the program.
 */
#include <stdlib.h>

__attribute__((constructor(101))) static void shorten_spin(void) {
    if (!getenv("OMP_WAIT_POLICY"))
        setenv("GOMP_SPINCOUNT", "1000", 0);
}
