/* Requirements such as `Ladder, Lamp; 2x Rope`: a comma is "and", a semicolon a looser "or". They
 * are monotone: holding more never does harm. */
#pragma once

#include "support/chars.h"
#include "support/intern.h"
#include "support/text.h"

enum { MAX_COPIES = 65535 }; /* the N of `Nx` */

/* Names, numbered in the order that they are first seen. */
typedef Intern Names;

/* The name's number, new if need be; INTERN_NONE if memory runs out. */
uint32_t names_add(Names *names, Chars name);
uint32_t names_find(const Names *names, Chars name);

/* Valid until the next name is added. */
static inline Chars names_at(const Names *names, uint32_t name) {
    return (Chars){intern_key(names, name), intern_size(names, name)};
}

/* All of them as strings, by number. NULL if memory runs out. */
const char **names_strings(Pool *pool, const Names *names);

typedef struct {
    uint32_t name;
    uint32_t count; /* at least this many */
    Source source;
} Term;

/* All of its terms: with none, it always holds. */
typedef LIST(Term) Clause;
/* Any of its clauses: with none, it never holds. */
typedef LIST(Clause) Requirement;

/* Reads `Name` or `Nx Name`, which stands at `source` and may have blanks round it. */
bool term_parse(Chars text, Source source, Names *names, Term *term);
/* Adds the clauses of one line of text to `requirement`, in the names' pool. */
bool requirement_parse(Chars text, Source source, Names *names, Requirement *requirement);
/* Adds what requirement_parse reads. */
void requirement_write(Text *out, const Names *names, const Requirement *requirement);
/* `held` says how many there are of each name. */
bool requirement_holds(const Requirement *requirement, const uint32_t *held);
