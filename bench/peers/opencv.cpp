// OpenCV: rings are turned beforehand and outer rings united only when one of them moves, which
// leaves one union and one cv::floodFill for each state.
#include "bench/peers/peer.h"

#include <omp.h>
#include <opencv2/imgproc.hpp>

#include <cmath>
#include <vector>

namespace {

// A ring at each of its positions, cropped to the square that it turns in.
struct TurnedRing {
    cv::Rect box;
    std::vector<cv::Mat> at;
};

TurnedRing turn_ring(const Stack &stack, const Disc &disc) {
    const int radius = cvCeil(disc.outer) + 1;
    const cv::Rect square(cvFloor(stack.center_x) - radius, cvFloor(stack.center_y) - radius,
                          2 * radius + 1, 2 * radius + 1);
    TurnedRing ring{square & cv::Rect(0, 0, stack.width, stack.height),
                    std::vector<cv::Mat>(disc.positions)};
    const cv::Mat walls(disc.height, disc.width, CV_8U, disc.pixels);
    // OpenCV puts whole coordinates at the centres of pixels; ringproof, at their corners.
    const double x = ring.box.x + 0.5 - stack.center_x;
    const double y = ring.box.y + 0.5 - stack.center_y;
#pragma omp parallel for schedule(dynamic)
    for (int position = 0; position < disc.positions; position++) {
        const double c = std::cos(disc.angles[position]);
        const double s = std::sin(disc.angles[position]);
        const cv::Matx23d to_source(c, s, disc.center_x - 0.5 + x * c + y * s, //
                                    -s, c, disc.center_y - 0.5 - x * s + y * c);
        cv::warpAffine(walls, ring.at[position], to_source, ring.box.size(),
                       cv::INTER_NEAREST | cv::WARP_INVERSE_MAP);
    }
    return ring;
}

// One thread's pictures.
class Filler {
  public:
    Filler(const Stack &of, const std::vector<TurnedRing> &turned)
        : stack(of), rings(turned), unions(turned.size() + 1), drawn(turned.size(), -1) {
        unions.back() = cv::Mat(stack.height, stack.width, CV_8U, stack.board);
    }

    bool is_solved(const uint16_t *state) {
        draw(state);
        cv::Mat &picture = unions.front();
        const int *seeds = marker_pixels(&stack.start, state);
        for (int i = 0; i < stack.start.count; i++)
            if (picture.data[seeds[i]] == FLOOR)
                cv::floodFill(picture, {seeds[i] % stack.width, seeds[i] / stack.width}, FILLED);
        return marker_is_filled(&stack.goal, state, picture.data);
    }

  private:
    void draw(const uint16_t *state) {
        int ring = stack.ring_count - 1;
        while (ring > 0 && drawn[ring] == state[ring])
            ring--;
        for (; ring >= 0; ring--) {
            unions[ring + 1].copyTo(unions[ring]);
            cv::Mat square = unions[ring](rings[ring].box);
            cv::bitwise_or(square, rings[ring].at[state[ring]], square);
            drawn[ring] = state[ring];
        }
    }

    const Stack &stack;
    const std::vector<TurnedRing> &rings;
    std::vector<cv::Mat> unions; // by ring: the board, that ring and all outside it
    std::vector<int> drawn;      // by ring: its position in `unions`
};

} // namespace

double peer_decide(const Stack *stack, const Work *work) {
    cv::setNumThreads(0); // the threads share out states, not pictures
    std::vector<TurnedRing> rings(stack->ring_count);
    for (int ring = 0; ring < stack->ring_count; ring++)
        rings[ring] = turn_ring(*stack, stack->rings[ring]);

    const double began = omp_get_wtime();
#pragma omp parallel
    {
        Filler filler(*stack, rings);
#pragma omp for schedule(dynamic, work->group_size)
        for (int i = 0; i < work->groups * work->group_size; i++)
            work->solved[i] = filler.is_solved(work->states + i * stack->ring_count);
    }
    return omp_get_wtime() - began;
}
