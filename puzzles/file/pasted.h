/* What web pages, chats and word processors leave in text that is copied from them. Such text is
 * explained, never silently mended. */
#pragma once

#include "support/chars.h"
#include "support/error.h"

/* For a file that has been refused: if such a leftover is the likely cause, says so instead. */
void pasted_explain(Error *error, const char *path, Chars text);
