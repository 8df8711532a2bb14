#include "paint/renderer.hpp"

#include <cstddef>

namespace twenty48::paint {
namespace {

constexpr const char* vertexShader = R"(#version 300 es
uniform vec2 size;
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 colour;
out vec2 atlasPoint;
out vec4 tint;
void main() {
    atlasPoint = texel;
    tint = colour;
    gl_Position = vec4((position / size - 0.5) * vec2(2, -2), 0, 1);
})";

// The output is premultiplied, as the page's compositor expects.
constexpr const char* fragmentShader = R"(#version 300 es
precision highp float;
uniform sampler2D atlas;
in vec2 atlasPoint;
in vec4 tint;
out vec4 pixel;
void main() {
    pixel = vec4(tint.rgb, 1) * tint.a * texture(atlas, atlasPoint).a;
})";

void attachShader(GLuint program, GLenum kind, const char* source) {
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

// OpenGL takes a place in a buffer as a pointer.
const void* bufferOffset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

void describeAttribute(GLuint location, GLint count, GLenum type, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, type, type != GL_FLOAT, sizeof(ImDrawVert), bufferOffset(offset));
}

} // namespace

Renderer::Renderer() : program_(glCreateProgram()) {
    attachShader(program_, GL_VERTEX_SHADER, vertexShader);
    attachShader(program_, GL_FRAGMENT_SHADER, fragmentShader);
    glLinkProgram(program_);
    glUseProgram(program_);
    sizeUniform_ = glGetUniformLocation(program_, "size");

    glGenBuffers(1, &vertices_);
    glGenBuffers(1, &indices_);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
    describeAttribute(0, 2, GL_FLOAT, offsetof(ImDrawVert, pos));
    describeAttribute(1, 2, GL_FLOAT, offsetof(ImDrawVert, uv));
    describeAttribute(2, 4, GL_UNSIGNED_BYTE, offsetof(ImDrawVert, col));

    glGenTextures(1, &texture_);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

Renderer::~Renderer() {
    glDeleteTextures(1, &texture_);
    glDeleteBuffers(1, &indices_);
    glDeleteBuffers(1, &vertices_);
    glDeleteProgram(program_);
}

void Renderer::upload(ImFontAtlas& atlas) const {
    unsigned char* coverage = nullptr;
    int width = 0;
    int height = 0;
    atlas.GetTexDataAsAlpha8(&coverage, &width, &height);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_ALPHA, width, height, 0, GL_ALPHA, GL_UNSIGNED_BYTE, coverage);
    atlas.ClearTexData();
}

void Renderer::draw(const ImDrawList& list, ImVec2 size, ImVec4 background) const {
    glViewport(0, 0, static_cast<GLsizei>(size.x), static_cast<GLsizei>(size.y));
    glUniform2f(sizeUniform_, size.x, size.y);
    glClearColor(background.x, background.y, background.z, background.w);
    glClear(GL_COLOR_BUFFER_BIT);
    // There is one texture and nothing is clipped, so one call draws it all.
    glBufferData(GL_ARRAY_BUFFER, list.VtxBuffer.size_in_bytes(), list.VtxBuffer.Data, GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, list.IdxBuffer.size_in_bytes(), list.IdxBuffer.Data, GL_STREAM_DRAW);
    glDrawElements(GL_TRIANGLES, list.IdxBuffer.Size, GL_UNSIGNED_SHORT, nullptr);
}

} // namespace twenty48::paint
