# twenty48_embed(TARGET NAME FILE): gives the target the file's bytes as the string_view twenty48::embedded::NAME.
# The source is written by this same file, run as a script, since g++ 12 has no #embed.
function(twenty48_embed target name file)
  cmake_path(ABSOLUTE_PATH file)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
  add_custom_command(OUTPUT ${name}.cpp DEPENDS ${file} ${script} VERBATIM
                     COMMAND ${CMAKE_COMMAND} -Dinput=${file} -Dname=${name} -P ${script})
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  file(READ ${input} bytes HEX)
  file(SIZE ${input} size)
  string(REPEAT "(..)" 8 eight)
  string(REGEX REPLACE ${eight} "\\\\x\\1\\\\x\\2\\\\x\\3\\\\x\\4\\\\x\\5\\\\x\\6\\\\x\\7\\\\x\\8" bytes "${bytes}00000000000000")
  # The padding completes the last eight, and what is left of it is dropped here.
  math(EXPR length "4 * ${size}")
  string(SUBSTRING "${bytes}" 0 ${length} bytes)
  file(WRITE ${name}.cpp "#include <string_view>
namespace twenty48::embedded {
extern const std::string_view ${name};
const std::string_view ${name}{\"${bytes}\", ${size}};
}
")
endif()
