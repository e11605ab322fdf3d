pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB helper_sources CONFIGURE_DEPENDS helpers/*.c)
add_library(test_helpers STATIC ${helper_sources})
target_link_libraries(test_helpers PUBLIC ringproof_core PkgConfig::CMOCKA)
target_compile_definitions(test_helpers PUBLIC
                           SAMPLES_DIR="${PROJECT_SOURCE_DIR}/samples"
                           RINGPROOF_PROGRAM="$<TARGET_FILE:ringproof>")

# Each test_*.c is one cmocka program and one CTest test.
file(GLOB test_sources CONFIGURE_DEPENDS */test_*.c)
if(RINGPROOF_SVG AND SVG_FOUND)
  set_source_files_properties(support/test_svg.c PROPERTIES COMPILE_DEFINITIONS RINGPROOF_SVG)
else()
  list(FILTER test_sources EXCLUDE REGEX "/test_svg_puzzles.c$")
endif()
foreach(source IN LISTS test_sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_helpers)
  add_test(NAME ${name} COMMAND ${name})
  # Tests run side by side, so a thread that spins while it waits takes another test's core.
  set_tests_properties(${name} PROPERTIES TIMEOUT 1200 ENVIRONMENT OMP_WAIT_POLICY=passive)
endforeach()

target_link_libraries(test_long_run PRIVATE ringproof_command)

target_sources(test_allocations PRIVATE library/heap.c)
target_link_options(test_allocations PRIVATE
                    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free)

add_subdirectory(styles)

# The longest by far starts first, so that it does not end up running alone.
set_tests_properties(test_allocations PROPERTIES COST 1000)

add_executable(compare_pictures support/compare_pictures.c)
target_link_libraries(compare_pictures PRIVATE ringproof_core)

if(TARGET ringproof-mpi AND MPIEXEC_EXECUTABLE)
  add_test(NAME test_mpi
           COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/cli/test_mpi.sh ${MPIEXEC_EXECUTABLE}
                   $<TARGET_FILE:ringproof-mpi> $<TARGET_FILE:ringproof> ${PROJECT_SOURCE_DIR}/samples)
  set_tests_properties(test_mpi PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77)
endif()
