add_custom_target(modules)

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
  add_dependencies(modules ${name})
endfunction()

file(GLOB engine_sources CONFIGURE_DEPENDS engine/*.cpp)
if(engine_sources)
twenty48_module(engine)
target_link_libraries(engine PRIVATE twenty48_core)
endif()
