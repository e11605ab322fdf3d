/* Writes a user's text into a puzzle file. */
#pragma once

#include "support/chars.h"
#include "support/text.h"

/* Adds a double-quoted YAML scalar on one line that reads back as `string`. YAML cannot hold bytes
 * that are not UTF-8: they become U+FFFD. */
void quote_add(Text *text, Chars chars);
