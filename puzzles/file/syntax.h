/* Turns libyaml's complaints into errors that say what to do. Lines and columns count from 1, where
 * libyaml's count from 0. */
#pragma once

#include "support/chars.h"
#include "support/error.h"

#include <yaml.h>

static inline Source syntax_source(const char *path, yaml_mark_t mark) {
    return (Source){path, (int)mark.line + 1, (int)mark.column + 1};
}

/* For a parser that has failed on `text`. Always false. */
bool syntax_refuse(Error *error, const yaml_parser_t *parser, const char *path, Chars text);
