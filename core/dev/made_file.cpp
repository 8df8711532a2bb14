#include "dev/made_file.hpp"

#include "cli/command.hpp"

#include <cstdio>

namespace twenty48::cli {

Result<std::size_t> writeMadeFile(const std::string& path, const std::function<std::string()>& make) {
    // Opened before the long work and renamed after it, so that a bad path shows at once and a full disk spares the old
    // file.
    const std::string draft = path + ".part";
    std::FILE* const file = std::fopen(draft.c_str(), "wb");
    if (file == nullptr) {
        return cannotWrite(path);
    }
    const std::string bytes = make();
    const bool isWritten = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
    if (std::fclose(file) != 0 || !isWritten || std::rename(draft.c_str(), path.c_str()) != 0) {
        return cannotWrite(path);
    }
    return bytes.size();
}

} // namespace twenty48::cli
