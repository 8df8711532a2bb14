#pragma once

#include "play/swipe.hpp"

#include <vector>

namespace twenty48 {

// Every pointer that is down. One may rest while another swipes, and two may swipe in turn. Two that move at once are a
// pinch, and swipe nothing.
class Fingers {
public:
    using Sample = SwipeRecognizer::Sample;

    struct Swipe {
        int finger = 0;
        Direction direction = Direction::Up;
    };

    // An earlier finger that is well on its way is judged now, so that the two moves keep their order.
    std::optional<Swipe> land(int id, Sample sample);
    std::optional<Swipe> move(int id, Sample sample);
    std::optional<Swipe> lift(int id, Sample sample);
    void cancel(int id);

private:
    struct Finger {
        int id = 0;
        Sample origin;
        Sample last;
        SwipeRecognizer recognizer{};
        // Beside another finger, a swipe waits for one more sample, by when the other has shown whether it moves too.
        std::optional<Direction> due{};

        bool hasMoved() const;
    };

    std::optional<Swipe> finish(int id, std::optional<Direction> direction);
    // What the others drifted so far is forgotten.
    void restartAll();

    // Those that have made no swipe yet.
    std::vector<Finger> fingers_;
};

} // namespace twenty48
