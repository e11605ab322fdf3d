/* Bytes as text, by RFC 4648. It writes no line breaks. */
#pragma once

#include "support/text.h"

void text_add_base64(Text *text, const unsigned char *bytes, size_t size);
