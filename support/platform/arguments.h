/* The program's arguments, as a Unix shell would have passed them. */
#pragma once

#include "support/pool.h"

/* Those after the program's name, and then NULL. On Windows they are made UTF-8, backslashes become
 * slashes, and a word with * or ? becomes the paths that match it, if any do. NULL on failure. */
char **arguments_get(Pool *pool, int argc, char **argv);
