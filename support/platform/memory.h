/* How the process gets memory from the system. This is for programs: the library leaves it alone.
 */
#pragma once

/* Where it can be done, has the first megabytes of the heap come in huge pages, and has freed
 * memory kept for reuse. Page faults are otherwise a fifth of the time of a small check. */
void memory_prepare_heap(void);
