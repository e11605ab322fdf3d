/* The library's messages name its options. Users of the command know those as flags. */
#pragma once

#include "support/error.h"

/* The same error, with flags in their place. */
Error with_flags(const Error *error);
