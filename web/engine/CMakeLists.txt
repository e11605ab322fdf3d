# The studio's side of the library. With emscripten it becomes engine.js and engine.wasm; elsewhere
# it is built for the tests.
file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/(main|svg)\\.c$")
add_library(studio_engine STATIC EXCLUDE_FROM_ALL ${sources})
target_link_libraries(studio_engine PUBLIC ringproof_core)
add_library(studio_module OBJECT EXCLUDE_FROM_ALL main.c svg.c)
target_link_libraries(studio_module PUBLIC studio_engine)

if(EMSCRIPTEN)
  add_executable(engine)
  target_link_libraries(engine PRIVATE studio_module)
  set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                                          LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/host.js)
  target_link_options(engine PRIVATE -msimd128 --no-entry
    --js-library=${CMAKE_CURRENT_SOURCE_DIR}/host.js
    -sMODULARIZE -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sMAXIMUM_MEMORY=2GB -sTOTAL_STACK=8MB
    -sSTACK_OVERFLOW_CHECK=2
    -sEXPORTED_FUNCTIONS=_studio_call,_free
    -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString,allocateUTF8)
endif()
