/* Terminal colours, named for what they mean. Callers leave them out unless colour was asked
 * for. */
#pragma once

#define STYLE_RESET "\033[0m"
#define STYLE_STRONG "\033[1m"
#define STYLE_FAINT "\033[2m"
#define STYLE_BAD "\033[1;31m"
#define STYLE_GOOD "\033[1;32m"
#define STYLE_DOUBTFUL "\033[1;33m"
#define STYLE_COMMAND "\033[36m"
