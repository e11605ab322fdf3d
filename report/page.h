/* Typesetting for the text report: colours, labelled paragraphs and readable numbers. Users' text
 * that passes through here is made printable. */
#pragma once

#include "report/formats.h"
#include "support/style.h"

/* Fixed, so that a report is the same on every terminal and in a file. */
enum { PAGE_WIDTH = 96, PAGE_LABEL_WIDTH = 10 };

typedef struct {
    Text *out;
    bool color;
    size_t limit; /* most states in a list */
} Page;

/* Starts a style, or ends it with STYLE_RESET. Nothing, on a page without colour. */
void page_style(const Page *page, const char *style);
/* Adds printable text in a style. */
void page_styled(const Page *page, const char *style, const char *string);
/* What a puzzle's headline begins with. */
void page_title(const Page *page, const char *file, const char *name);
/* A wrapped paragraph beside a label, which is "" to go on under the last one. */
void page_paragraph(const Page *page, const char *label, const char *format, ...) PRINTF_LIKE(3);
/* The same with words that were put together, which it releases. */
void page_text(const Page *page, const char *label, Text words);
/* A line to copy, under a paragraph, and so never wrapped. It releases that too. */
void page_command(const Page *page, Text command);
/* One that runs the command on a file. */
void page_run(const Page *page, const char *verb, const char *file, const char *options);

typedef struct {
    char text[96];
} Phrase;

/* "262,144", or "about 4.15e180" where the digits would be too many to read. */
Phrase phrase_number(Count count);
/* "1 state" or "262,144 states". */
Phrase phrase_counted(Count count, const char *noun);
Phrase counted(uint64_t count, const char *noun);
bool phrase_is_rounded(Count count);

#define UNWANTED_ROUTE_REMEDY                                                                      \
    "Close a door on each unwanted route, list an example of it in `solutions`, or list all its "  \
    "angles in `allowed`."

/* A sentence on the angles at which a route through free rings is open. */
void add_ranges(Text *words, const Result *result, const RouteGroup *group);

/* The parts of a puzzle's report that have files of their own. */
void page_verdict(const Page *page, const char *file, const Result *result);
void page_engines(const Page *page, const Result *result);
void page_doubts(const Page *page, const char *file, const Result *result);
void page_near_misses(const Page *page, const Result *result);
void page_routes(const Page *page, const Result *result);
void page_state_lists(const Page *page, const Result *result);
void page_advice(const Page *page, const char *file, const Result *result);
