#include "support/base64.h"

void text_add_base64(Text *text, const unsigned char *bytes, size_t size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        uint32_t bits = 0;
        for (size_t i = at; i < at + 3; i++)
            bits = bits << 8 | (i < size ? bytes[i] : 0);
        char group[] = "====";
        for (size_t i = 0; i < 4 && at + i <= size; i++)
            group[i] = digits[bits >> (18 - 6 * i) & 63];
        text_append(text, group, 4);
    }
}
