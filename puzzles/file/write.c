#include "puzzles/file/write.h"

/* YAML forbids these, or reads them as a line break or a byte order mark. */
static bool needs_escape(unsigned code) {
    return code < 0x20 || (code >= 0x7f && code <= 0x9f) || code == 0x2028 || code == 0x2029 ||
           code == 0xfeff || code == 0xfffe || code == 0xffff;
}

void quote_add(Text *text, Chars chars) {
    text_add(text, "\"");
    for (size_t size; chars.size > 0; chars = chars_after(chars, size)) {
        uint32_t code;
        size = chars_first(chars, &code);
        text_add(text, code == '"' || code == '\\' ? "\\" : "");
        if (needs_escape(code))
            text_format(text, "\\u%04x", code);
        else
            text_add_chars(text,
                           code == NO_CHARACTER ? chars_of("\ufffd") : (Chars){chars.start, size});
    }
    text_add(text, "\"");
}
