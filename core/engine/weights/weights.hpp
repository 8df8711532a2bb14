#pragma once

// The data that the engine is given. `scripts/train` makes the files.

#include "engine/expert/baseline.hpp"
#include "engine/expert/book.hpp"
#include "engine/network/network.hpp"
#include "engine/weights/stage.hpp"
#include "levels/model.hpp"
#include "rules/result.hpp"

#include <memory>

namespace twenty48::engine {

// Each file is unpacked on first use. Copies share that work, and so do threads.
class Weights {
public:
    // Takes one of weightFiles, in place of any earlier one of that name. False for another name.
    bool give(std::string_view name, std::string bytes);

    bool covers(Stage stage) const;
    // Unpacks a file that was given. False if its bytes are not such a file's.
    bool isSound(std::string_view name) const;

    // These need a file that was given, and is sound.
    const Network& network(Stage stage) const;
    const Book& book() const;
    const Baseline& baseline() const;
    // Of one of humanLevels.
    const levels::Model& level(Level level) const;

private:
    struct File;

    const File& unpacked(std::size_t index) const;

    std::array<std::shared_ptr<File>, weightFiles.size()> files_;
};

} // namespace twenty48::engine
