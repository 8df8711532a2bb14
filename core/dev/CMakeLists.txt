# The developers' command. It is built only when asked for, and never installed.
twenty48_command(twenty48-dev)
target_sources(twenty48-dev PRIVATE made_file.cpp)
target_link_libraries(twenty48-dev PRIVATE twenty48_train)
set_target_properties(twenty48-dev PROPERTIES EXCLUDE_FROM_ALL ON)
