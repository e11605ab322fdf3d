#include "puzzles/logic/requirement.h"

uint32_t names_add(Names *names, Chars name) {
    return intern_add(names, name.start, name.size);
}

uint32_t names_find(const Names *names, Chars name) {
    return intern_find(names, name.start, name.size);
}

const char **names_strings(Pool *pool, const Names *names) {
    size_t count = intern_count(names);
    const char **strings = NEW(pool, const char *, count);
    char *next = strings ? NEW(pool, char, names->bytes.count + count) : NULL;
    for (uint32_t i = 0; next && i < count; i++) {
        Chars name = names_at(names, i);
        strings[i] = memcpy(next, name.start, name.size);
        next += name.size + 1;
    }
    return next ? strings : NULL;
}

/* The place of `rest`, which is the end of `text`. */
static Source source_of(Chars text, Source source, const char *rest) {
    source.column += chars_width((Chars){text.start, (size_t)(rest - text.start)});
    return source;
}

bool term_parse(Chars text, Source source, Names *names, Term *term) {
    Error *error = names->pool->error;
    Chars name = chars_trim(text);
    *term = (Term){.count = 1, .source = source_of(text, source, name.start)};

    size_t digits = chars_span(name, "0123456789");
    if (digits > 0 && chars_starts_with(chars_after(name, digits), "x ")) {
        double count = 0;
        if (!chars_to_number((Chars){name.start, digits}, &count) || count < 1 ||
            count > MAX_COPIES)
            return REFUSE(error, term->source, "the number before x must be 1 to %d", MAX_COPIES);
        term->count = (uint32_t)count;
        name = chars_trim_start(chars_after(name, digits + 1));
    }
    if (name.size == 0)
        return REFUSE(error, term->source, "a name is missing here; remove the spare , or ;");
    size_t good = chars_span_until(name, ",;:@~$[]#\n");
    if (good < name.size)
        return REFUSE(error, source_of(text, source, name.start + good),
                      "`%s` cannot be part of a name",
                      chars_excerpt((Chars){name.start + good, 1}).text);
    return (term->name = names_add(names, name)) != INTERN_NONE;
}

bool requirement_parse(Chars text, Source source, Names *names, Requirement *requirement) {
    Clause clause = {0};
    for (;;) {
        Chars written = {text.start, chars_span_until(text, ",;")};
        Term term;
        if (!term_parse(written, source, names, &term) || !PUSH(names->pool, clause, term))
            return false;
        bool is_last = written.size == text.size;
        if (is_last || text.start[written.size] == ';') {
            if (!PUSH(names->pool, *requirement, clause))
                return false;
            clause = (Clause){0};
        }
        if (is_last)
            return true;
        source.column += chars_width(written) + 1;
        text = chars_after(text, written.size + 1);
    }
}

static void clause_write(Text *out, const Names *names, const Clause *clause) {
    for (size_t i = 0; i < clause->count; i++) {
        const Term *term = &clause->items[i];
        Chars name = names_at(names, term->name);
        text_add(out, i == 0 ? "" : ", ");
        if (term->count > 1)
            text_format(out, "%ux ", term->count);
        text_append(out, name.start, name.size);
    }
}

void requirement_write(Text *out, const Names *names, const Requirement *requirement) {
    for (size_t i = 0; i < requirement->count; i++) {
        text_add(out, i == 0 ? "" : "; ");
        clause_write(out, names, &requirement->items[i]);
    }
}

bool requirement_holds(const Requirement *requirement, const uint32_t *held) {
    for (size_t i = 0; i < requirement->count; i++) {
        const Clause *clause = &requirement->items[i];
        size_t met = 0;
        while (met < clause->count && held[clause->items[met].name] >= clause->items[met].count)
            met++;
        if (met == clause->count)
            return true;
    }
    return false;
}
