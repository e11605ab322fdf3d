#include "render/sequence_picture.h"

#include "puzzles/open.h"
#include "puzzles/states/state_list.h"
#include "render/contact_sheet.h"
#include "render/locks.h"
#include "render/marks.h"
#include "render/miniature.h"
#include "render/paint.h"
#include "render/strides.h"
#include "render/trace.h"
#include "support/image/animation.h"
#include "support/image/lettering.h"

#include <stdlib.h>

enum { MOST_SIDE = 800, MOST_PANELS = 25, STEPS_A_PANEL = 3, MOST_ANIMATED_STEPS = 60 };
enum { CAPTION_SCALE = 2, CAPTION_MARGIN = 12, LEAST_CAPTION_WIDTH = 400, LINES_A_STEP = 3 };
/* In hundredths of a second. */
enum { FIRST_TIME = 150, FRAME_TIME = 6, TURN_PAUSE = 70, WALK_PAUSE = 45, LAST_TIME = 400 };
enum { FRAMES_A_TURN = 36, FRAMES_ACROSS = 24, MOST_FRAMES_A_STEP = 18 };
/* Of all the frames of an animation, if its steps can make do with so few. */
#define MOST_ANIMATED_PIXELS 5e7

static const Pixel CARD = {255, 255, 255, 255};
static const Pixel INK = {24, 28, 36, 255};
static const Pixel FAINT_INK = {92, 100, 114, 255};

/* Steps count from 1 here, like their strides; step 0 is the start. */
typedef struct {
    size_t first, last; /* the steps that it shows */
    double part;        /* of the last that is done */
    int hundredths;
} Frame;

typedef struct {
    Pool *pool;
    const Result *result;
    ringproof_ending ending;
    const Sequence *sequence;
    size_t steps;
    Omission omitted;
    Scene scene;
    Miniature small;
    Stride *strides; /* in the miniature's pixels */
    Stride goal;
    LIST(Frame) frames;
} Film;

bool sequence_fails(const Play *play, ringproof_ending ending) {
    PlayFaults faults = play_faults(play);
    const bool fails[ENDINGS] = {[RINGPROOF_WIN] = faults.off_par,
                                 [RINGPROOF_BYPASS] = faults.bypass,
                                 [RINGPROOF_TRAP] = faults.trap || faults.no_win};
    return play->sequences[ending] && (fails[ending] || play->sequences[ending]->data.borderline);
}

static const ringproof_step *step_at(const Film *film, size_t step) {
    return &film->sequence->data.steps[step - 1];
}

static bool walks(const Film *film, size_t step) {
    return step > 0 && !step_turns(step_at(film, step));
}

static Film film_of(Pool *pool, const Result *result, ringproof_ending ending) {
    const Sequence *sequence = result->play.sequences[ending];
    return (Film){pool, result, ending, sequence, .steps = sequence->data.step_count};
}

/* A rider turns a free ring until a door is wide open. A walker who waits walks in one state. */
static bool film_open(Film *film, const ringproof_puzzle *handle) {
    const Position *state = film->steps > 0 && !handle->puzzle.controls.rides
                                ? step_at(film, film->steps)->state
                                : NULL;
    if (!scene_open_near(film->pool, handle, state, &film->scene) ||
        !miniature_open(film->pool, &film->scene, MOST_SIDE, &film->small) ||
        !(film->strides =
              strides_find(film->pool, &film->scene, NULL, film->sequence, film->omitted)))
        return false;
    film->goal = film->ending == RINGPROOF_TRAP ? stride_at(&film->scene, &film->scene.layers->goal)
                                                : film->strides[film->steps];
    film->goal.at = miniature_point(&film->small, film->goal.at);
    for (Stride *stride = film->strides; stride <= film->strides + film->steps; stride++) {
        stride->at = miniature_point(&film->small, stride->at);
        for (size_t i = 0; i < stride->line.count; i++)
            stride->line.items[i] = miniature_point(&film->small, stride->line.items[i]);
    }
    return true;
}

static void mark_untraced(const Film *film, size_t step, Picture *picture) {
    const Stride *stride = &film->strides[step];
    const Doorway *doors = film->sequence->after[step - 1].doors;
    Point points[4] = {stride_place(stride - 1, stride->turns)};
    size_t count = 1;
    for (const Doorway *door = doors; door < doors + step_at(film, step)->door_count; door++) {
        Point at = miniature_point(&film->small, trace_door_middle(&film->scene, door));
        points[count++] = stride_place(&(Stride){.ring = door->ring, .at = at}, stride->turns);
    }
    points[count++] = stride_place(stride, stride->turns);
    mark_sketch(&film->small.scene, (Polyline){points, count, 0}, picture);
}

/* `*walker` is moved to the end of as much of the line as is done. */
static bool mark_walks(const Film *film, Frame frame, Point *walker, Picture *picture) {
    SCOPED Pool scratch = pool_scratch(film->pool);
    Polyline line = {0};
    for (size_t step = frame.first; step <= frame.last; step++) {
        Polyline more = film->strides[step].line;
        if (more.count == 0) {
            mark_route(&film->small.scene, line, picture);
            line.count = 0;
            mark_untraced(film, step, picture);
        } else if (step == frame.last) {
            more.count = (size_t)ceil(frame.part * (double)more.count);
            *walker = more.items[more.count - 1];
        }
        if (!APPEND(&scratch, line, more))
            return false;
    }
    mark_route(&film->small.scene, line, picture);
    return true;
}

static void mark_turns(const Film *film, const double *before, const double *now,
                       Picture *picture) {
    const Layers *layers = &film->small.layers;
    for (const Layer *layer = layers->list.items; layer < layers_last(layers); layer++)
        if (layer->ring != BOARD && now[layer->ring] != before[layer->ring])
            mark_turn(&film->small.scene, annulus_middle(layer->band),
                      now[layer->ring] - before[layer->ring], picture);
}

static bool is_last(const Film *film, Frame frame) {
    return frame.last == film->steps && frame.part == 1;
}

/* Keys vanish and gates shut once a step is done, but a gate opens before the walker is in it. */
static bool paint_board(Film *film, Frame frame, Picture *picture) {
    Miniature *small = &film->small;
    const Scene *scene = &small->scene;
    const Stride *stride = &film->strides[frame.last];
    const double *before = stride[-(frame.last > 0)].turns;
    double turns[MAX_RINGS], eased = frame.part * frame.part * (3 - 2 * frame.part);
    for (int ring = 0; ring < scene->puzzle->ring_count; ring++)
        turns[ring] = stride->turns[ring] - (1 - eased) * (stride->turns[ring] - before[ring]);
    miniature_turn(small, turns);
    paint_picture(picture, 0, 0, &small->picture);

    size_t done = frame.last - (frame.part < 1);
    Inventory inventory = sequence_before(film->sequence, done).inventory;
    bool open[MAX_GATES];
    if (frame.part < 1 && frame.part > 0.5)
        sequence_open_gates(scene->puzzle, film->sequence, done, open);
    else
        stride_gates(scene->puzzle, film->sequence, done, open);
    mark_gates(scene, small->state, &small->badges, open, picture);
    Point walker = stride_place(stride, turns), center = layers_center(scene->layers);
    if (!walks(film, frame.last))
        mark_turns(film, before, turns, picture);
    else if (!mark_walks(film, frame, &walker, picture))
        return false;
    mark_badges(scene, small->state, &small->badges, open, &inventory, picture);
    mark_end(scene, point_plus(center, stride_place(film->strides, turns)), false, picture);
    mark_end(scene, point_plus(center, stride_place(&film->goal, turns)), true, picture);
    mark_walker(scene, walker, film->ending == RINGPROOF_TRAP && is_last(film, frame), picture);
    return true;
}

static void add_heading(const Film *film, Frame frame, Text *words) {
    const Result *result = film->result;
    size_t done = frame.last - (frame.part < 1);
    int moves = 0;
    for (size_t step = 1; step <= done; step++)
        moves += walks(film, step) ? 0 : abs(step_at(film, step)->times);
    if (is_last(film, frame))
        text_add(words, film->ending == RINGPROOF_TRAP ? "TRAPPED at " : "WON at ");
    else
        text_add(words, frame.last == 0 ? "Start at " : "At ");
    const Position *state = done > 0 ? step_at(film, done)->state : result->play.controls.initial;
    text_add(words, state_words(state, result->rings, result->ring_count).text);
    if (moves > 0)
        text_format(words, " after %d move%s", moves, plural(moves));
}

static int caption_width(const Film *film) {
    return MAX(film->small.layers.width, LEAST_CAPTION_WIDTH) - 2 * CAPTION_MARGIN;
}

/* Releases the words. */
static void add_lines(const Film *film, Text *words, int most_lines, Text *caption) {
    lettering_wrap(caption, text_string(words), caption_width(film), CAPTION_SCALE, most_lines);
    text_free_part(caption, words);
    *words = (Text){0};
}

/* A heading, and the words of the steps from `first` on. */
static const char *caption_of(Pool *pool, const Film *film, Frame frame, size_t first) {
    Text caption = {0}, words = {0};
    add_heading(film, frame, &words);
    add_lines(film, &words, 1, &caption);
    if (first == film->omitted.to && first > 0)
        text_format(&caption, "(steps %zu to %zu are left out)\n", film->omitted.from, first - 1);
    for (size_t step = MAX(first, 1); step <= frame.last; step++) {
        text_say(&words, "%zu. %s", step, step_at(film, step)->words);
        add_lines(film, &words, LINES_A_STEP, &caption);
    }
    if (is_last(film, frame) && film->ending == RINGPROOF_TRAP)
        text_add(&caption, "There is no way to win from here.\n");
    if (is_last(film, frame) && film->ending == RINGPROOF_BYPASS)
        text_add(&caption, "No intended state was ever set.\n");
    return text_keep(&caption, pool);
}

/* A move has a panel to itself. Walks share one, up to a key or a payment. */
static bool plan_panels(Film *film) {
    for (size_t step = 0; step <= film->steps; step++) {
        Frame frame = {step, step, .part = 1};
        while (walks(film, step) && step < film->steps && walks(film, step + 1) &&
               step + 1 < frame.first + STEPS_A_PANEL &&
               step_at(film, step)->kind != RINGPROOF_STEP_TAKE &&
               step_at(film, step)->kind != RINGPROOF_STEP_OPEN)
            frame.last = ++step;
        if (!PUSH(film->pool, film->frames, frame))
            return false;
    }
    if (film->frames.count <= MOST_PANELS)
        return true;
    size_t head = MOST_PANELS / 2, tail = MOST_PANELS - head;
    Frame *frames = film->frames.items;
    film->omitted = (Omission){frames[head].first, frames[film->frames.count - tail].first};
    memmove(frames + head, frames + film->frames.count - tail, tail * sizeof *frames);
    film->frames.count = MOST_PANELS;
    return true;
}

static const char *title_of(const Film *film) {
    static const char *const names[ENDINGS] = {"A win in", "A bypass in", "A trap after"};
    const Play *play = &film->result->play;
    int moves = film->sequence->data.moves;
    Text title = {0};
    if (play->sequences[RINGPROOF_WIN])
        text_format(&title, "%s %d move%s", names[film->ending], moves, plural(moves));
    else
        text_add(&title, "No win");
    if (film->ending == RINGPROOF_WIN && play->controls.has_par)
        text_format(&title, ", par %d", play->controls.par);
    text_say(&title, "%s: %s", film->sequence->data.borderline ? " (borderline)" : "",
             film->result->name);
    return text_keep(&title, film->pool);
}

bool sequence_paint(Pool *pool, const ringproof_puzzle *handle, const Result *result,
                    ringproof_ending ending, Picture *strip) {
    Film film = film_of(pool, result, ending);
    Panel panels[MOST_PANELS];
    const char *title = plan_panels(&film) && film_open(&film, handle) ? title_of(&film) : NULL;
    const Layers *size = &film.small.layers;
    for (size_t i = 0; title && i < film.frames.count; i++) {
        Frame frame = film.frames.items[i];
        if (!(panels[i].caption = caption_of(pool, &film, frame, frame.first)) ||
            !picture_new(pool, size->width, size->height, &panels[i].picture) ||
            !paint_board(&film, frame, &panels[i].picture))
            return false;
    }
    return title && contact_sheet(pool, title, panels, film.frames.count,
                                  MAX(size->width, size->height), strip);
}

static bool is_omitted(const Film *film, size_t step) {
    return step >= film->omitted.from && step < film->omitted.to;
}

/* How many frames would show a step at an easy pace. */
static double frames_wanted(const Film *film, size_t step) {
    const Stride *stride = &film->strides[step];
    double frames = 0;
    for (size_t i = 1; i < stride->line.count; i++)
        frames += distance(stride->line.items[i - 1], stride->line.items[i]) * FRAMES_ACROSS /
                  film->small.layers.width;
    for (int ring = 0; !walks(film, step) && ring < film->result->ring_count; ring++)
        frames =
            MAX(frames, 4 + FRAMES_A_TURN * fabs(stride->turns[ring] - stride[-1].turns[ring]));
    return MIN(frames, MOST_FRAMES_A_STEP);
}

static bool plan_frames(Film *film) {
    double wanted = 1;
    for (size_t step = 1; step <= film->steps; step++)
        wanted += is_omitted(film, step) ? 0 : frames_wanted(film, step);
    double pixels = (double)film->small.layers.width * film->small.layers.height;
    double share = MIN(MOST_ANIMATED_PIXELS / pixels / wanted, 1);
    bool ok = PUSH(film->pool, film->frames, (Frame){0, 0, 1, FIRST_TIME});
    for (size_t step = 1, first = 1; ok && step <= film->steps; step++) {
        /* The line stays until the rings turn. */
        first = walks(film, step) && walks(film, step - 1) && !is_omitted(film, step - 1) ? first
                                                                                          : step;
        int count =
            is_omitted(film, step) ? 0 : (int)MAX(round(frames_wanted(film, step) * share), 1);
        int pause = step == film->steps ? LAST_TIME : walks(film, step) ? WALK_PAUSE : TURN_PAUSE;
        for (int i = 1; ok && i <= count; i++)
            ok = PUSH(film->pool, film->frames,
                      (Frame){first, step, (double)i / count,
                              i < count ? (int)(FRAME_TIME / MAX(share, 0.3)) : pause});
    }
    return ok;
}

static bool paint_frame(void *user, int index, Picture *picture, int *hundredths) {
    Film *film = user;
    Frame frame = film->frames.items[index];
    SCOPED Pool scratch = pool_scratch(film->pool);
    const char *caption = caption_of(&scratch, film, frame, frame.last);
    *hundredths = frame.hundredths;
    picture_fill(picture, (Region){.width = picture->width, .height = picture->height}, CARD);
    if (!caption || !paint_board(film, frame, picture))
        return false;
    Pen pen = {0, film->small.layers.height + CAPTION_MARGIN, picture->width, CAPTION_SCALE, INK};
    for (; *caption; pen.y += LETTER_LINE * CAPTION_SCALE, pen.color = FAINT_INK) {
        pen.x = CAPTION_MARGIN;
        caption = lettering_write(picture, &pen, caption);
    }
    return true;
}

bool sequence_animate(Pool *pool, const ringproof_puzzle *handle, const Result *result,
                      ringproof_ending ending, Bytes *gif) {
    Film film = film_of(pool, result, ending);
    if (film.steps > MOST_ANIMATED_STEPS)
        film.omitted =
            (Omission){MOST_ANIMATED_STEPS / 2 + 1, film.steps + 1 - MOST_ANIMATED_STEPS / 2};
    if (!film_open(&film, handle) || !plan_frames(&film))
        return false;
    /* A step's lines, with one above and one below. */
    int caption_height = (LINES_A_STEP + 2) * LETTER_LINE * CAPTION_SCALE + CAPTION_MARGIN;
    Animation animation = {caption_width(&film) + 2 * CAPTION_MARGIN,
                           film.small.layers.height + caption_height, (int)film.frames.count,
                           paint_frame, .user = &film};
    /* A trap may end without a line, whose colours are needed all the same. */
    for (int i = 0; i + 1 < animation.frames; i++)
        if (walks(&film, film.frames.items[i].last))
            animation.colorful = i;
    return animation_encode_gif(pool, &animation, gif);
}
