#include "author/export/borders.h"

typedef struct {
    Pool *pool;
    const Mask *mask;
    bool is_cylinder;
    Mask waiting; /* the top sides that are in no border yet */
    Border border;
} Tracer;

static int column_of(const Tracer *tracer, int x) {
    return tracer->is_cylinder ? (int)wrap(x, tracer->mask->width) : x;
}

static bool is_set_on_right(const Tracer *tracer, Cell from, int heading) {
    static const Cell right[HEADINGS] = {{0, 0}, {-1, 0}, {-1, -1}, {0, -1}};
    return mask_has(tracer->mask, column_of(tracer, from.x + right[heading].x),
                    from.y + right[heading].y);
}

static Side next_side(const Tracer *tracer, Side side) {
    Cell to = {side.from.x + HEADING[side.heading].x, side.from.y + HEADING[side.heading].y};
    int left = (side.heading + HEADINGS - 1) % HEADINGS;
    bool goes_on = is_set_on_right(tracer, to, side.heading);
    if (is_set_on_right(tracer, to, left))
        return (Side){to, left, !goes_on};
    return (Side){to, goes_on ? side.heading : (side.heading + 1) % HEADINGS, false};
}

static bool follow(Tracer *tracer, Side first) {
    tracer->border.count = 0;
    Side side = first;
    do {
        Cell step = HEADING[side.heading];
        if (step.x != 0)
            mask_clear(&tracer->waiting, column_of(tracer, side.from.x + MIN(step.x, 0)),
                       side.from.y);
        if (!PUSH(tracer->pool, tracer->border, side))
            return false;
        side = next_side(tracer, side);
    } while (side.heading != first.heading || side.from.y != first.from.y ||
             column_of(tracer, side.from.x) != column_of(tracer, first.from.x));
    tracer->border.items[0].is_pinch = side.is_pinch;
    return true;
}

bool borders_visit(Pool *pool, const Mask *mask, bool is_cylinder, BorderVisitor *visit,
                   void *user) {
    SCOPED Pool scratch = pool_scratch(pool);
    Tracer tracer = {&scratch, mask, .is_cylinder = is_cylinder};
    Mask *waiting = &tracer.waiting;
    if (!mask_new(&scratch, mask->width, mask->height + 1, waiting))
        return false;
    for (int y = 0; y < mask->height; y++)
        for (int word = 0; word < waiting->stride; word++) {
            mask_row(waiting, y)[word] ^= mask_row(mask, y)[word];
            mask_row(waiting, y + 1)[word] = mask_row(mask, y)[word];
        }
    for (int y = 0; y < waiting->height; y++)
        for (int x = 0; (x = mask_find(waiting, y, (Run){x, mask->width}, true)) < mask->width;) {
            Side first = mask_has(mask, x, y) ? (Side){{x, y}, .heading = 0}
                                              : (Side){{x + 1, y}, .heading = 2};
            if (!follow(&tracer, first) || !visit(user, &tracer.border))
                return false;
        }
    return true;
}
