#include "cli/weights.hpp"

#include "cli/input.hpp"
#include "engine/shipped/weights.hpp"

#include <unistd.h>

namespace twenty48::cli {

Option weightsOption() {
    return {"weights", "FOLDER", "Use the files of weights in this folder in place of the built-in ones"};
}

Result<ChosenWeights> readWeights(const Arguments& arguments) {
    ChosenWeights chosen{.weights = engine::shippedWeights(), .checksum = {}};
    if (!arguments.has("weights")) {
        return chosen;
    }
    std::string names;
    std::uint64_t checksum = 0;
    for (const engine::WeightFile& file : engine::weightFiles) {
        const std::string name = std::string(file.name) + ".bin";
        const std::string path = arguments.text("weights") + "/" + name;
        names += (names.empty() ? "" : ", ") + name;
        if (access(path.c_str(), F_OK) != 0) {
            continue;
        }
        auto bytes = readFile(path);
        if (!bytes) {
            return bytes.error();
        }
        for (const unsigned char byte : name + *bytes) {
            checksum = Rng(checksum ^ byte).next();
        }
        chosen.weights.give(file.name, std::move(*bytes));
        if (!chosen.weights.isSound(file.name)) {
            return Error{"command.weightsDamaged", {{"path", path}}};
        }
        chosen.checksum = std::to_string(checksum >> 32);
    }
    if (chosen.checksum.empty()) {
        return Error{"command.weightsMissing", {{"path", arguments.text("weights")}, {"names", names}}};
    }
    return chosen;
}

} // namespace twenty48::cli
