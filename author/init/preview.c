/* The art beside the walls that were read from it, with the bands, start, goal and doubts
 * on both. */
#include "author/init/draft.h"
#include "puzzles/art/tone.h"
#include "render/doubts.h"
#include "render/paint.h"
#include "render/wall_changes.h"

enum { LARGEST_PANEL = 2048, MARGIN = 16 };

static const Pixel WALL = {40, 40, 48, 255};
static const Pixel FLOOR = {255, 255, 255, 255};
static const Pixel SLATE = {70, 76, 90, 255};
static const Pixel SEAM = {255, 0, 144, 255};
static const Pixel CANDIDATE = {0, 170, 255, 200};
static const Pixel START = {0, 200, 70, 255};
static const Pixel GOAL = {255, 130, 0, 255};

typedef struct {
    const Draft *draft;
    Point center;       /* in the board's pixels */
    int shrink;         /* board pixels to one of the panel, each way */
    Pixel backdrop;     /* behind transparent art */
    Picture art, walls; /* the two panels */
} View;

static bool is_set(const Mask *mask, Point point) {
    return point.x >= 0 && point.y >= 0 && mask_holds(mask, (int)point.x, (int)point.y) &&
           mask_get(mask, (int)point.x, (int)point.y);
}

static void paint_art(const Sheet *sheet, Point point, Pixel *art) {
    if (point.x >= 0 && point.y >= 0 && point.x < sheet->shown.width &&
        point.y < sheet->shown.height)
        paint_blend(art, *picture_at(&sheet->shown, (int)point.x, (int)point.y), 1);
}

/* Paints the art at a point of the board, and says whether it is wall. */
static bool look_at(const View *view, Point point, Pixel *art) {
    const Draft *draft = view->draft;
    double radius = distance(point, view->center);
    bool is_on_board = true;
    bool walled = false;
    *art = view->backdrop;
    paint_art(&draft->board.sheet, point, art);
    for (size_t i = 0; !draft->is_flat && i < draft->rings.count; i++) {
        const DraftRing *ring = &draft->rings.items[i];
        const Sheet *sprite = &ring->sprite.sheet;
        Point on_sprite = point_plus(point_minus(point, view->center), sprite->center);
        bool is_in_band = radius >= ring->band.inner && radius < ring->band.outer;
        paint_art(sprite, on_sprite, art);
        is_on_board &= !is_in_band;
        walled |=
            is_set(&sprite->walls, on_sprite) && (is_in_band || is_set(&sprite->opaque, on_sprite));
    }
    return walled || (is_on_board && is_set(&draft->board.sheet.walls, point));
}

/* Light art is shown on a dark ground. */
static Pixel choose_backdrop(const Draft *draft) {
    const Picture *art =
        draft->is_flat ? &draft->board.sheet.shown : &draft->rings.items[0].sprite.sheet.shown;
    double light = 0;
    for (size_t i = 0; i < (size_t)art->width * art->height; i++)
        light += art->pixels[i].a * (lightness(art->pixels[i]) - 160.0);
    return light > 0 ? SLATE : FLOOR;
}

/* Any wall in the square shows, so that shrinking loses no hairline. */
static void draw_pixel(const View *view, int x, int y, Mask *doubted) {
    const Draft *draft = view->draft;
    bool walled = false;
    for (int down = 0; down < view->shrink; down++)
        for (int across = 0; across < view->shrink; across++) {
            Point point = {x * view->shrink + across + 0.5, y * view->shrink + down + 0.5};
            walled = walled || look_at(view, point, picture_at(&view->art, x, y));
            if (is_set(&draft->doubted,
                       point_plus(point_minus(point, view->center), draft->doubted_center)))
                mask_set(doubted, x, y);
        }
    *picture_at(&view->walls, x, y) = walled ? WALL : FLOOR;
}

static void draw_circle(View *view, Point center, double radius, double width, Pixel color) {
    radius /= view->shrink;
    Annulus line = {MAX(radius - width / 2, 0), radius + width / 2};
    Point at = {center.x / view->shrink, center.y / view->shrink};
    paint_annulus(&view->art, at, line, color);
    paint_annulus(&view->walls, at, line, color);
}

static void draw_marks(View *view) {
    const Draft *draft = view->draft;
    double pen = MAX(view->art.width / 500.0, 1.5);
    for (size_t i = 0; i < draft->circles.count; i++)
        draw_circle(view, view->center, annulus_middle(draft->circles.items[i]), pen / 2,
                    CANDIDATE);
    for (size_t i = 0; i < draft->rings.count; i++) {
        draw_circle(view, view->center, draft->rings.items[i].band.inner, pen, SEAM);
        draw_circle(view, view->center, draft->rings.items[i].band.outer, pen, SEAM);
    }
    Point goal =
        draft->goal.kind == PLACE_POINT
            ? point_plus(point_minus(draft->goal.point, draft->board.sheet.center), view->center)
            : view->center;
    draw_circle(view, goal, 0, 8 * pen, GOAL);
    draw_circle(view, view->center, 0, 2 * pen, SEAM);
    if (draft->start.kind == PLACE_POINT)
        draw_circle(view, draft->start.point, 0, 8 * pen, START);
}

bool draft_draw_preview(const Draft *draft, Picture *preview) {
    View view = {
        .draft = draft, .center = draft->board.sheet.center, .backdrop = choose_backdrop(draft)};
    int width = draft->board.sheet.picture.width;
    int height = draft->board.sheet.picture.height;
    if (!draft->board.image.path) {
        width = height = 2 * ((int)draft->rings.items[draft->rings.count - 1].band.outer + MARGIN);
        view.center = (Point){width / 2.0, height / 2.0};
    }
    view.shrink = (MAX(width, height) + LARGEST_PANEL - 1) / LARGEST_PANEL;
    width = MAX(width / view.shrink, 1);
    height = MAX(height / view.shrink, 1);
    Pool *pool = draft->pool;
    Mask doubted;
    if (!picture_new(pool, width, height, &view.art) ||
        !picture_new(pool, width, height, &view.walls) ||
        !picture_new(pool, 2 * width, height, preview) || !mask_new(pool, width, height, &doubted))
        return false;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            draw_pixel(&view, x, y, &doubted);
    draw_marks(&view);
    if (!wall_changes_mark(pool, &doubted, &view.art) ||
        !wall_changes_mark(pool, &doubted, &view.walls))
        return false;
    paint_picture(preview, 0, 0, &view.art);
    paint_picture(preview, width, 0, &view.walls);
    return true;
}
