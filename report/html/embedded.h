/* The page's source, which embed.cmake builds in. So the program needs no file beside it. */
#pragma once

typedef struct {
    const unsigned char *text; /* ends with a zero byte */
    unsigned char sha256[32];
} Embedded;

extern const Embedded html_page, html_style, html_script;
