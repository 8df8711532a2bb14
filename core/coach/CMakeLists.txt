twenty48_library(coach USES rules formats levels endgame)

if(EMSCRIPTEN)
  # The page downloads it, and the engine does the heavy work.
  target_compile_options(twenty48_coach PRIVATE -Oz)
endif()

# It takes only the Rating from the engine, and not its flags: the page's coach has to start in a browser without SIMD.
target_link_libraries(twenty48_coach INTERFACE $<LINK_ONLY:twenty48_engine>)
