// Modelled thumbs, sampled as screens sample them. Run with --success to see the figures in docs/playing.md.
#include "play/swipe.hpp"
#include "rules/rng.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <complex>
#include <functional>
#include <numbers>
#include <vector>

using namespace twenty48;

namespace {

// In pixels. The real axis is the direction that the player means.
using Point = std::complex<double>;
using Samples = std::vector<SwipeRecognizer::Sample>;

struct Gesture {
    double milliseconds;
    std::function<Point(double time)> at;
};

double between(Rng& rng, double least, double most) {
    return least + (most - least) * rng.below(10001) / 10000;
}

Point turn(double degrees) {
    return std::polar(1.0, degrees * std::numbers::pi / 180);
}

// The share of its way that a hand has gone after a share of its time, moving with the least jerk.
double reach(double share) {
    const double t = std::clamp(share, 0.0, 1.0);
    return t * t * t * (10 - 15 * t + 6 * t * t);
}

Gesture straight(Point way, double duration, double liftShare) {
    return {duration * liftShare, [=](double time) { return way * reach(time / duration); }};
}

// The finger leaves the glass while it still moves.
Gesture flick(Rng& rng) {
    const Point slant = turn(between(rng, -20, 20));
    const double length = between(rng, 60, 220);
    const double duration = between(rng, 80, 200);
    return straight(length * slant, duration, between(rng, 0.6, 0.9));
}

Gesture nudge(Rng& rng) {
    const Point slant = turn(between(rng, -20, 20));
    const double length = between(rng, 20, 40);
    return straight(length * slant, between(rng, 60, 160), 1);
}

Gesture slowDrag(Rng& rng) {
    const Point slant = turn(between(rng, -25, 25));
    const double length = between(rng, 50, 160);
    return straight(length * slant, between(rng, 400, 1200), 1);
}

// A piece of a circle that turns through 40 to 110 degrees, as a thumb does round its joint.
Gesture arc(Rng& rng) {
    const Point slant = turn(between(rng, -20, 20));
    const Point chord = between(rng, 80, 200) * slant;
    const double bend = between(rng, 40, 110);
    const double duration = between(rng, 120, 350);
    return {duration,
            [=](double time) { return chord * (turn(bend * reach(time / duration)) - 1.0) / (turn(bend) - 1.0); }};
}

// From sideways to backwards.
Point hookOf(Rng& rng) {
    const Point across = turn(between(rng, 70, 150));
    return between(rng, 12, 36) * across;
}

// The real stroke begins before the hook has ended.
Gesture hook(Rng& rng) {
    const Point first = hookOf(rng);
    const double firstTime = between(rng, 50, 140);
    const double delay = firstTime * between(rng, 0.4, 1);
    const double length = between(rng, 90, 200);
    const double secondTime = between(rng, 100, 250);
    return {delay + secondTime,
            [=](double time) { return first * reach(time / firstTime) + length * reach((time - delay) / secondTime); }};
}

// A corner taken without slowing down, which gives the recognizer no warning.
Gesture sharpHook(Rng& rng) {
    const Point first = hookOf(rng);
    const double speed = between(rng, 0.3, 1.5);
    const double corner = std::abs(first) / speed;
    return {corner + between(rng, 90, 200) / speed,
            [=](double time) { return time < corner ? first * (time / corner) : first + speed * (time - corner); }};
}

// A stroke that curls aside as the thumb lifts.
Gesture curl(Rng& rng) {
    const double length = between(rng, 60, 160);
    const Point tail = hookOf(rng);
    const double duration = between(rng, 100, 250);
    return {1.2 * duration,
            [=](double time) { return length * reach(time / duration) + tail * reach((time / duration - 0.6) / 0.6); }};
}

// Turned to a direction, mirrored or not, at 60 to 240 samples a second, with half a pixel of noise and whole times.
Samples sample(const Gesture& gesture, Direction meant, Rng& rng) {
    const double interval = 1000.0 / std::array{60, 90, 120, 240}[rng.below(4)];
    const bool mirrored = rng.below(2) == 1;
    const Point heading = turn(90.0 * static_cast<double>(indexOf(meant)) - 90);
    Samples samples;
    const auto take = [&](double time) {
        const Point point = heading * (mirrored ? std::conj(gesture.at(time)) : gesture.at(time));
        samples.push_back({static_cast<float>(point.real() + between(rng, -0.5, 0.5)),
                           static_cast<float>(point.imag() + between(rng, -0.5, 0.5)), std::round(time)});
    };
    take(0);
    const double phase = between(rng, 0, 1);
    for (int tick = 0; (tick + phase) * interval < gesture.milliseconds; ++tick) {
        take((tick + phase) * interval);
    }
    take(gesture.milliseconds);
    return samples;
}

struct Verdict {
    std::optional<Direction> direction;
    double time;
};

Verdict recognize(const Samples& samples) {
    SwipeRecognizer swipe;
    swipe.begin(samples.front());
    for (std::size_t index = 1; index + 1 < samples.size(); ++index) {
        if (const auto direction = swipe.moveTo(samples[index])) {
            return {direction, samples[index].time};
        }
    }
    return {swipe.end(samples.back()), samples.back().time};
}

// The yardstick, as early as a tap allows: the first 16 pixels decide, once one axis is 12 ahead or the finger lifts.
Verdict recognizeEagerly(const Samples& samples) {
    for (const auto& at : samples) {
        const float right = at.x - samples.front().x;
        const float down = at.y - samples.front().y;
        const float lead = std::abs(right) - std::abs(down);
        if (std::max(std::abs(right), std::abs(down)) >= 16 && std::abs(lead) >= (&at == &samples.back() ? 1 : 12)) {
            const auto horizontal = right > 0 ? Direction::Right : Direction::Left;
            return {lead > 0 ? horizontal : down > 0 ? Direction::Down : Direction::Up, at.time};
        }
    }
    return {std::nullopt, samples.back().time};
}

constexpr int pathCount = 1000;

struct Tally {
    int right = 0;
    // From touch to move, in rising order.
    std::vector<double> times;

    double median() const { return times[pathCount / 2]; }
    double slowest5Percent() const { return times[pathCount * 95 / 100]; }
};

Tally tally(Gesture (*make)(Rng&), Verdict (*judge)(const Samples&)) {
    Rng rng(2048);
    Tally result;
    for (int path = 0; path < pathCount; ++path) {
        const Direction meant = allDirections[path % 4];
        const Verdict verdict = judge(sample(make(rng), meant, rng));
        result.right += verdict.direction == meant ? 1 : 0;
        result.times.push_back(verdict.time);
    }
    std::ranges::sort(result.times);
    return result;
}

} // namespace

TEST_CASE("swipe paths go the way that was meant") {
    struct Kind {
        doctest::String name;
        Gesture (*make)(Rng&);
        int leastRight;
    };
    for (const Kind& kind : {Kind{"flick", flick, 1000}, Kind{"nudge", nudge, 1000}, Kind{"slow drag", slowDrag, 1000},
                             Kind{"curl", curl, 1000}, Kind{"arc", arc, 970}, Kind{"hook", hook, 970},
                             Kind{"sharp hook", sharpHook, 970}}) {
        const Tally ours = tally(kind.make, recognize);
        const Tally eager = tally(kind.make, recognizeEagerly);
        INFO(kind.name, ": ", ours.right, " right after ", ours.median(), " ms (95%: ", ours.slowest5Percent(),
             "); eagerly ", eager.right, " after ", eager.median(), " ms (95%: ", eager.slowest5Percent(), ")");
        CHECK(ours.right >= kind.leastRight);
    }
}

TEST_CASE("swipe paths that are straight flicks fire soon after the earliest possible") {
    constexpr double frame = 1000.0 / 60;
    const Tally ours = tally(flick, recognize);
    const Tally eager = tally(flick, recognizeEagerly);
    CHECK(ours.median() - eager.median() < frame);
    CHECK(ours.slowest5Percent() - eager.slowest5Percent() < 1.5 * frame);
}
