/* The art beside the walls that were read from it, with the bands, start and goal on both. */
#include "puzzles/art/sort.h"
#include "rasterizer/pictures/paint.h"
#include "verifier/author/init/draft.h"

enum { LARGEST_PANEL = 2048, MARGIN = 16 };

static const Pixel WALL = {40, 40, 48, 255};
static const Pixel FLOOR = {255, 255, 255, 255};
static const Pixel SEAM = {255, 0, 144, 255};
static const Pixel CANDIDATE = {0, 170, 255, 200};
static const Pixel START = {0, 200, 70, 255};
static const Pixel GOAL = {255, 130, 0, 255};

typedef struct {
    const Draft *draft;
    Point center;     /* in the board's pixels */
    int shrink;       /* board pixels to one of the panel, each way */
    int width;        /* of one panel */
    Picture *preview; /* both panels */
} View;

/* Paints the art at a point of the board, and says whether it is wall. */
static bool look_at(const View *view, Point point, Pixel *art) {
    const Draft *draft = view->draft;
    double radius = distance(point, view->center);
    Pixel ground = drawing_at(&draft->board, point);
    bool on_sprite = false;
    bool walled = false;
    *art = FLOOR;
    paint_blend(art, ground, 1);
    for (size_t i = 0; !draft->is_flat && i < draft->rings.count; i++) {
        const DraftRing *ring = &draft->rings.items[i];
        if (radius < ring->band.inner || radius >= ring->band.outer)
            continue;
        Pixel pixel =
            drawing_at(&ring->sprite, turned(point, view->center, 0, ring->sprite.center));
        paint_blend(art, pixel, 1);
        on_sprite = true;
        walled |= sorts_as_wall(pixel, &draft->rule);
    }
    return on_sprite ? walled : draft->board.path && mask_sample(&draft->walls, point);
}

/* Any wall in the square shows, so that shrinking loses no hairline. */
static void draw_pixel(const View *view, int x, int y) {
    bool walled = false;
    for (int down = 0; down < view->shrink; down++)
        for (int across = 0; across < view->shrink && !walled; across++) {
            Point point = {x * view->shrink + across + 0.5, y * view->shrink + down + 0.5};
            walled = look_at(view, point, picture_at(view->preview, x, y));
        }
    *picture_at(view->preview, view->width + x, y) = walled ? WALL : FLOOR;
}

static void draw_circle(const View *view, Point center, double radius, double width, Pixel color) {
    radius /= view->shrink;
    Annulus line = {MAX(radius - width / 2, 0), radius + width / 2};
    for (int panel = 0; panel < 2; panel++) {
        Point at = {center.x / view->shrink + panel * view->width, center.y / view->shrink};
        paint_annulus(view->preview, at, line, color);
    }
}

static void draw_marks(const View *view) {
    const Draft *draft = view->draft;
    double pen = MAX(view->width / 500.0, 1.5);
    for (size_t i = 0; i < draft->circles.count; i++)
        draw_circle(view, view->center, middle_radius(draft->circles.items[i]), pen / 2, CANDIDATE);
    for (size_t i = 0; i < draft->rings.count; i++) {
        draw_circle(view, view->center, draft->rings.items[i].band.inner, pen, SEAM);
        draw_circle(view, view->center, draft->rings.items[i].band.outer, pen, SEAM);
    }
    Point goal = draft->goal.kind == PLACE_POINT ? draft->goal.point : view->center;
    draw_circle(view, goal, 0, 8 * pen, GOAL);
    draw_circle(view, view->center, 0, 2 * pen, SEAM);
    if (draft->start.kind == PLACE_POINT)
        draw_circle(view, draft->start.point, 0, 8 * pen, START);
}

bool draft_draw_preview(const Draft *draft, Picture *preview) {
    View view = {.draft = draft, .center = draft->board.center, .preview = preview};
    int width = draft->board.picture.width;
    int height = draft->board.picture.height;
    if (!draft->board.path) {
        width = height = 2 * ((int)draft->rings.items[draft->rings.count - 1].band.outer + MARGIN);
        view.center = (Point){width / 2.0, height / 2.0};
    }
    view.shrink = (MAX(width, height) + LARGEST_PANEL - 1) / LARGEST_PANEL;
    view.width = MAX(width / view.shrink, 1);
    if (!picture_new(draft->pool, 2 * view.width, MAX(height / view.shrink, 1), preview))
        return false;
    for (int y = 0; y < preview->height; y++)
        for (int x = 0; x < view.width; x++)
            draw_pixel(&view, x, y);
    draw_marks(&view);
    return true;
}
