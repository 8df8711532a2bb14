twenty48_library(record USES play)

# Only here, since the game links the encoder and has to run in browsers without SIMD.
set_source_files_properties(outcome.cpp PROPERTIES COMPILE_OPTIONS "${twenty48_simd}")
