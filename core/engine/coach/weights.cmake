# Writes weights.bin as a string literal, since g++ 12 has no #embed.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/weights.bin)
file(READ ${CMAKE_CURRENT_LIST_DIR}/weights.bin coach_weights HEX)
string(REGEX REPLACE "(..)(..)" "\\\\x\\1\\\\x\\2" coach_weights "${coach_weights}")
file(CONFIGURE OUTPUT coach_weights.inc CONTENT "\"${coach_weights}\"\n")
