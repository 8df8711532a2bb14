#pragma once

#include <GLES3/gl3.h>
#include <imgui.h>

namespace twenty48::paint {

// Sends Dear ImGui's triangles to a WebGL 2 context that it has to itself. The stock OpenGL backend makes a vertex
// array every frame, and Emscripten never reuses an object's id, so with it memory grows for as long as one plays.
class Renderer {
public:
    Renderer();
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    void upload(ImFontAtlas& atlas) const;
    void draw(const ImDrawList& list, ImVec2 size, ImVec4 background) const;

private:
    GLuint program_;
    GLint sizeUniform_ = 0;
    GLuint vertices_ = 0;
    GLuint indices_ = 0;
    GLuint texture_ = 0;
};

} // namespace twenty48::paint
