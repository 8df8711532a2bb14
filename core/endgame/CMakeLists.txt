twenty48_library(endgame USES rules play)

# The page's coach links formation.cpp and puzzle.cpp, so those go without SIMD.
set_source_files_properties(solution.cpp kept_layer.cpp PROPERTIES COMPILE_OPTIONS "${twenty48_simd}")
