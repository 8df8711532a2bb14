#pragma once

#include "paint/renderer.hpp"
#include "view/palette.hpp"

#include <imgui_internal.h>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace twenty48::paint {

// A canvas with a Dear ImGui draw list on it. It has no ImGui context, whose windows and input would be half of the
// download. All measures are device pixels, which keeps it sharp at any pixel ratio.
class Surface {
public:
    // False where there is no WebGL 2. `fontFile` is a TrueType file.
    bool open(const std::string& canvasSelector, const std::string& fontFile);
    // Call when the context is lost. The first frame after it returns makes everything again.
    void release() { renderer_.reset(); }

    // Glyphs are baked, so a frame names the font heights that it will use.
    void beginFrame(ImVec2 size, std::span<const float> fontHeights);
    ImDrawList& list() { return list_; }
    ImFont& font(float height) const;
    void endFrame(ImU32 background = IM_COL32_BLACK_TRANS);

private:
    bool bakeFonts(std::span<const float> heights);

    std::string fontFile_;
    std::vector<float> bakedHeights_;
    ImFontAtlas atlas_;
    ImDrawListSharedData shared_;
    ImDrawList list_{&shared_};
    ImVec2 size_;
    std::optional<Renderer> renderer_;
};

ImU32 toImGui(view::Colour colour, float opacity = 1);

} // namespace twenty48::paint
