/* Lets a loop use wider vectors where the processor has them. The results are the same. */
#pragma once

#include <stdint.h>

/* Marks a function to be compiled twice. The loader picks one, which takes GCC and glibc. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define VECTORIZED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORIZED
#endif
