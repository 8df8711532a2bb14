#pragma once

#include "view/celebration.hpp"
#include "view/motion.hpp"

namespace twenty48::view {

// The game as it now stands, and what has just happened to it.
struct Cue {
    Board board;
    std::optional<Direction> hint{};
    bool autoplaying = false;

    std::optional<Direction> moved{};
    std::optional<Direction> blocked{};
    std::uint8_t spawnCell = 0;
    bool newGame = false;
    bool undone = false;
    bool hinted = false;
    bool won = false;
    bool newLargest = false;
    bool newBest = false;
};

// All that the painter needs for one frame of a board.
struct Picture {
    std::vector<Sprite> sprites;
    std::optional<Direction> arrow;
    // From 0 to 1 as the arrow comes in.
    float arrowProgress = 1;
    Festivity festivity;
    bool needsAnotherFrame = false;
};

// Follows a game with animation, from any point on. The rules never wait for it: a new cue cuts the last one short.
class Scene {
public:
    // Whether the picture has changed.
    bool follow(const Cue& cue);
    Picture pictureAt(double nowMilliseconds, bool reducedMotion);

private:
    // Counts from the first frame that asks, since commands carry no time.
    class Stopwatch {
    public:
        void restart() { running_ = false; }
        float elapsedAt(double now);
        // How long the run before this one lasted.
        double lastLap() const { return lastLap_; }

    private:
        bool running_ = false;
        double start_ = 0;
        double lastLap_ = 0;
    };

    // A celebration plays on through later moves.
    struct Party {
        Celebration celebration;
        Stopwatch watch{};
    };

    std::optional<Motion> motionFor(const Cue& cue);
    void celebrate(const Cue& cue);

    Board board_;
    bool autoplaying_ = false;
    Motion motion_ = Motion::still({});
    Stopwatch motionWatch_;
    std::optional<Turn> lastTurn_;
    std::optional<Direction> arrow_;
    Stopwatch arrowWatch_;
    std::vector<Party> parties_;
};

} // namespace twenty48::view
