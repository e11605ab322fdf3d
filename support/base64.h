/* Bytes as text, by RFC 4648. */
#pragma once

#include "support/text.h"

void text_add_base64(Text *text, const unsigned char *bytes, size_t size);
