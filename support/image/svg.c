#include "support/image/svg.h"

#ifndef RINGPROOF_SVG

bool svg_read(Pool *pool, const SvgRequest *request, SvgDrawing *drawing) {
    *drawing = (SvgDrawing){0};
    return REFUSE(pool->error, request->source,
                  "%s is an SVG drawing, and this ringproof was built without SVG; export it as "
                  "PNG, or build again with librsvg (Debian's librsvg2-dev and libxml2-dev)",
                  request->path);
}

#else

#include "support/image/svg/job.h"
#include "support/process.h"

#include <locale.h>

static const ProcessLimits LIMITS = {.seconds = 8, .megabytes = 1536};

/* What the child sends first. The pixels follow. */
typedef struct {
    bool ok;
    Error error;
    SvgDrawing drawing;
} Answer;

static void answer_request(const void *request, int pipe) {
    setlocale(LC_NUMERIC, "C");
    Answer answer = {0};
    SvgJob job = {.request = request, .error = &answer.error};
    SvgDrawing *drawing = &answer.drawing;
    answer.ok = svg_load_library(&job) && svg_parse(&job) && svg_check_links(&job) &&
                svg_measure(&job, drawing) && (job.request->size_only || svg_draw(&job, drawing));
    process_send(pipe, &answer, sizeof answer);
    if (answer.ok)
        process_send(pipe, drawing->rgba, (size_t)drawing->width * drawing->height * 4);
}

/* False if the child ended without a whole answer. */
static bool receive(Pool *pool, const Process *process, Answer *answer) {
    if (!process_receive(process, answer, sizeof *answer))
        return false;
    SvgDrawing *drawing = &answer->drawing;
    size_t size = (size_t)drawing->width * drawing->height * 4;
    if (!answer->ok)
        *pool->error = answer->error;
    if (!answer->ok || size == 0)
        return true;
    answer->ok = (drawing->rgba = NEW(pool, uint8_t, size)) != NULL;
    return !answer->ok || process_receive(process, drawing->rgba, size);
}

bool svg_read(Pool *pool, const SvgRequest *request, SvgDrawing *drawing) {
    Process process;
    if (!process_start(answer_request, request, LIMITS, &process, pool->error))
        return false;
    Answer answer = {0};
    bool answered = receive(pool, &process, &answer);
    bool over_limit = process_end(&process);
    *drawing = answer.drawing;
    if (answered)
        return answer.ok;
    if (over_limit)
        return FAIL(pool->error, RINGPROOF_OVER_LIMIT, request->source,
                    "%s takes more than %g seconds or %ld MB to draw; remove its filters and "
                    "hidden layers, or export it as PNG",
                    request->path, LIMITS.seconds, LIMITS.megabytes);
    return REFUSE(pool->error, request->source, "librsvg crashed on %s; export it as PNG",
                  request->path);
}

#endif
