#include "paint/surface.hpp"

#include <emscripten/html5.h>

#include <algorithm>

namespace twenty48::paint {

bool Surface::open(const std::string& canvasSelector, const std::string& fontFile) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.depth = false;
    // Dear ImGui smooths its own edges.
    attributes.antialias = false;
    attributes.enableExtensionsByDefault = false;
    attributes.powerPreference = EM_WEBGL_POWER_PREFERENCE_LOW_POWER;
    const auto context = emscripten_webgl_create_context(canvasSelector.c_str(), &attributes);
    if (context == 0) {
        return false;
    }
    emscripten_webgl_make_context_current(context);

    fontFile_ = fontFile;
    atlas_.Flags = ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoPowerOfTwoHeight;
    shared_.SetCircleTessellationMaxError(0.3F);
    shared_.InitialFlags =
        ImDrawListFlags_AntiAliasedLines | ImDrawListFlags_AntiAliasedLinesUseTex | ImDrawListFlags_AntiAliasedFill;
    return true;
}

void Surface::beginFrame(ImVec2 size, std::span<const float> fontHeights) {
    if (!renderer_) {
        renderer_.emplace();
        bakedHeights_.clear();
    }
    if (bakeFonts(fontHeights)) {
        renderer_->upload(atlas_);
        shared_.TexUvWhitePixel = atlas_.TexUvWhitePixel;
        shared_.TexUvLines = std::data(atlas_.TexUvLines);
    }
    size_ = size;
    list_._ResetForNewFrame();
    list_.PushTextureID(atlas_.TexID);
    list_.PushClipRect({0, 0}, size);
}

ImFont& Surface::font(float height) const {
    const auto index = std::ranges::find(bakedHeights_, height) - bakedHeights_.begin();
    return *atlas_.Fonts[static_cast<int>(index)];
}

void Surface::endFrame(ImU32 background) {
    renderer_->draw(list_, size_, ImGui::ColorConvertU32ToFloat4(background));
}

bool Surface::bakeFonts(std::span<const float> heights) {
    const auto isBaked = [this](float height) { return std::ranges::count(bakedHeights_, height) > 0; };
    if (std::ranges::all_of(heights, isBaked)) {
        return false;
    }
    // A few earlier heights stay, since the coach paints a board and its text by turns.
    constexpr std::size_t mostHeightsKept = 5;
    if (bakedHeights_.size() > mostHeightsKept) {
        bakedHeights_.clear();
    }
    for (const float height : heights) {
        if (!isBaked(height)) {
            bakedHeights_.push_back(height);
        }
    }

    atlas_.Clear();
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    for (const float height : bakedHeights_) {
        atlas_.AddFontFromMemoryTTF(fontFile_.data(), static_cast<int>(fontFile_.size()), height, &config);
    }
    return true;
}

ImU32 toImGui(view::Colour colour, float opacity) {
    return IM_COL32((colour >> 16) & 0xff, (colour >> 8) & 0xff, colour & 0xff, static_cast<ImU32>(opacity * 255));
}

} // namespace twenty48::paint
