# cmake -Dinput=FILE -Dname=NAME -Doutput=SOURCE -P embed.cmake: the file as a string_view, since g++ 12 has no #embed.
file(READ ${input} bytes HEX)
file(SIZE ${input} size)
string(REPEAT "(..)" 8 eight)
string(REGEX REPLACE ${eight} "\\\\x\\1\\\\x\\2\\\\x\\3\\\\x\\4\\\\x\\5\\\\x\\6\\\\x\\7\\\\x\\8" bytes "${bytes}00000000000000")
# The padding completes the last eight, and what is left of it is dropped here.
math(EXPR length "4 * ${size}")
string(SUBSTRING "${bytes}" 0 ${length} bytes)
file(WRITE ${output} "#include <string_view>
namespace twenty48::engine {
extern const std::string_view ${name};
const std::string_view ${name}{\"${bytes}\", ${size}};
}
")
