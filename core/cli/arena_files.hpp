#pragma once

#include "cli/arena/results_file.hpp"
#include "cli/command.hpp"

#include <cstdio>

namespace twenty48::cli {

// The file of --results, which takes each game as it finishes.
class ResultsLog {
public:
    // Creates the file, or adds its games to `results`. A file that does not read as their setup is left untouched.
    static Result<ResultsLog> open(const std::string& path, arena::Results& results);

    std::optional<Error> append(const std::string& line);

private:
    std::string path_;
    std::shared_ptr<std::FILE> file_;
};

// The folder of --records, which takes one player's games as PLAYER-SEED.txt.
class RecordFolder {
public:
    // Creates the folder if it is missing.
    static Result<RecordFolder> open(const std::string& path, std::string_view setup);

    std::optional<Error> keep(const Record& record) const;

private:
    std::string stem_;
};

std::optional<Error> mergeResults(const std::string& path, arena::Results& results);

// The boards of --from, one a line.
Result<std::vector<Board>> readStarts(const std::string& path);

Exit printReport(const arena::Results& results, const Arguments& arguments);

} // namespace twenty48::cli
