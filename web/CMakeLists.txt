# twenty48_module(NAME): NAME.wasm from the sources in web/NAME, with its glue NAME.cjs and types NAME.d.cts.
# The shell hands the glue the WebAssembly bytes, so it never fetches anything.
function(twenty48_module name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name} ${sources})
  set_target_properties(${name} PROPERTIES SUFFIX .cjs)
  target_include_directories(${name} PRIVATE .)
  target_compile_options(${name} PRIVATE -fno-exceptions)
  target_link_options(${name} PRIVATE
    -lembind --emit-tsd=${name}.d.cts --no-entry -sEMBIND_AOT -sDYNAMIC_EXECUTION=0 -sMODULARIZE -sFILESYSTEM=0
    -sMALLOC=emmalloc -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=wasmBinary)
endfunction()

twenty48_module(engine)
target_link_libraries(engine PRIVATE twenty48_engine twenty48_coach)

# For the npm package, and no part of the site.
twenty48_module(api)
target_link_libraries(api PRIVATE twenty48_report)

set(imgui_sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)
list(TRANSFORM imgui_sources PREPEND ${TWENTY48_IMGUI_DIR}/)
add_library(imgui STATIC EXCLUDE_FROM_ALL ${imgui_sources})
target_include_directories(imgui SYSTEM PUBLIC ${TWENTY48_IMGUI_DIR})
target_compile_definitions(imgui PUBLIC IMGUI_USER_CONFIG="${CMAKE_CURRENT_SOURCE_DIR}/paint/imgui_config.hpp")
target_compile_options(imgui PRIVATE -w PUBLIC -Oz -fno-exceptions)

# Whatever paints is built for size, since the player waits for it.
file(GLOB paint_sources CONFIGURE_DEPENDS paint/*.cpp)
add_library(paint STATIC ${paint_sources})
target_include_directories(paint PUBLIC .)
target_link_libraries(paint PUBLIC imgui twenty48_view)
target_link_options(paint INTERFACE -Oz -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_TRACK_ERRORS=0
                                    -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sINITIAL_HEAP=2MB)

# The first move waits for this one, so it paints nothing.
twenty48_module(game)
# Its part of the core is compiled again, as one program and for size.
file(GLOB game_core CONFIGURE_DEPENDS ../core/rules/*.cpp ../core/play/*.cpp ../core/visit/*.cpp)
target_sources(game PRIVATE ${game_core} ../core/record/encode.cpp ../core/stats/challenge.cpp
                            ../core/view/milestones.cpp ../core/view/palette.cpp)
target_include_directories(game PRIVATE ../core)
target_compile_options(game PRIVATE -Oz -flto)
target_link_options(game PRIVATE -Oz --closure=1 -sINITIAL_HEAP=256KB)

twenty48_module(canvas)
target_link_libraries(canvas PRIVATE paint)
target_link_options(canvas PRIVATE -sENVIRONMENT=web,worker)

twenty48_module(coach)
target_link_libraries(coach PRIVATE paint twenty48_coach)
# Built again without SIMD, so that the coach opens in any browser that runs the game.
target_sources(coach PRIVATE ${PROJECT_SOURCE_DIR}/core/record/outcome.cpp)

twenty48_module(stats)
target_link_libraries(stats PRIVATE twenty48_stats twenty48_record)
target_compile_options(stats PRIVATE -Oz)
target_link_options(stats PRIVATE -Oz -sINITIAL_HEAP=256KB)

twenty48_module(practice)
target_link_libraries(practice PRIVATE twenty48_coach)
target_compile_options(practice PRIVATE -Oz)
target_link_options(practice PRIVATE -Oz -sINITIAL_HEAP=256KB)

twenty48_module(reader)
target_link_libraries(reader PRIVATE twenty48_formats)
target_link_options(reader PRIVATE -sENVIRONMENT=worker)

twenty48_module(endgames)
target_link_libraries(endgames PRIVATE twenty48_endgame twenty48_stats twenty48_formats)
# Growing by a share of its size would waste tens of megabytes.
target_link_options(endgames PRIVATE -sENVIRONMENT=worker -sMEMORY_GROWTH_LINEAR_STEP=8MB)

twenty48_module(workshop)
target_link_libraries(workshop PRIVATE twenty48_arena)
target_link_options(workshop PRIVATE -sENVIRONMENT=web,worker)

# Those that the site needs.
add_custom_target(modules)
add_dependencies(modules game canvas engine coach stats practice reader endgames workshop)
