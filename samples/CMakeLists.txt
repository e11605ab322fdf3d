file(GLOB drawing_sources CONFIGURE_DEPENDS draw/*.c)
add_executable(draw_samples ${drawing_sources})
target_link_libraries(draw_samples PRIVATE ringproof_core)
target_compile_definitions(draw_samples PRIVATE LAYOUTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
