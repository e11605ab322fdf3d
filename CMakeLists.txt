cmake_minimum_required(VERSION 3.18)

file(STRINGS include/ringproof.h version_line REGEX "define RINGPROOF_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(ringproof VERSION ${version} LANGUAGES C
        DESCRIPTION "Finds the solutions of a rotating maze that nobody meant")

option(BUILD_TESTING "Build the tests (needs cmocka)" ON)
option(RINGPROOF_ASSERT "Keep assertions in a release build, as `./run test` does" OFF)
option(RINGPROOF_BENCH "Build the benchmark's peers (needs C++ and OpenCV)" OFF)
option(RINGPROOF_FUZZ "Build the libFuzzer targets (needs clang)" OFF)
option(RINGPROOF_SVG "Read SVG, if the headers of librsvg and libxml2 are found" ON)
option(RINGPROOF_WERROR "Treat compiler warnings as errors" OFF)
option(RINGPROOF_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_definitions(_XOPEN_SOURCE=700)
# No fused multiply-add: a pixel on the edge of a band must fall the same way on every machine.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wvla -ffp-contract=off -fno-math-errno -fno-trapping-math)
if(RINGPROOF_WERROR)
  add_compile_options(-Werror)
endif()
if(RINGPROOF_ASSERT OR RINGPROOF_SANITIZE OR RINGPROOF_FUZZ)
  add_compile_options(-UNDEBUG)
endif()
if(RINGPROOF_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
endif()

find_package(OpenMP REQUIRED COMPONENTS C)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET libpng libjpeg libexif yaml-0.1 jansson gmp)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_package(GIF 5.2 REQUIRED)
find_package(Threads REQUIRED)
if(RINGPROOF_SVG)
  pkg_check_modules(SVG librsvg-2.0>=2.52 cairo-svg libxml-2.0 zlib)
endif()

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS
     support/*.c puzzles/*.c rasterizer/*.c solver/*.c verifier/*.c render/*.c items/*.c author/*.c
     report/*.c)
file(GLOB command_sources CONFIGURE_DEPENDS cli/*.c)
file(GLOB mpi_sources CONFIGURE_DEPENDS cli/mpi/*.c)
file(GLOB svg_sources CONFIGURE_DEPENDS support/image/svg/*.c)
list(REMOVE_ITEM library_sources ${svg_sources})
list(REMOVE_ITEM command_sources ${PROJECT_SOURCE_DIR}/cli/main.c)

add_library(ringproof_core STATIC ${library_sources})
set_target_properties(ringproof_core PROPERTIES C_VISIBILITY_PRESET hidden
                                                POSITION_INDEPENDENT_CODE ON)
target_include_directories(ringproof_core PUBLIC include ${PROJECT_SOURCE_DIR})
target_include_directories(ringproof_core SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_link_libraries(ringproof_core PUBLIC PkgConfig::LIBRARIES GIF::GIF OpenMP::OpenMP_C
                                            Threads::Threads ${CMAKE_DL_LIBS} m)
# Only the headers are used here: librsvg is loaded when an SVG is met.
if(RINGPROOF_SVG AND SVG_FOUND)
  target_sources(ringproof_core PRIVATE ${svg_sources})
  list(TRANSFORM SVG_INCLUDE_DIRS PREPEND -isystem OUTPUT_VARIABLE svg_includes)
  set_source_files_properties(support/image/svg.c ${svg_sources} PROPERTIES
                              COMPILE_DEFINITIONS RINGPROOF_SVG COMPILE_OPTIONS "${svg_includes}")
else()
  message(STATUS "SVG files will be refused")
endif()
include(report/html/embed.cmake)

# The same objects serve the shared library, so nothing is compiled twice.
add_library(ringproof_shared SHARED $<TARGET_OBJECTS:ringproof_core>)
add_library(ringproof::ringproof ALIAS ringproof_shared)
set_target_properties(ringproof_shared PROPERTIES
                      OUTPUT_NAME ringproof EXPORT_NAME ringproof VERSION ${PROJECT_VERSION}
                      SOVERSION 0.1) # never changes, since compiled programs keep working
target_include_directories(ringproof_shared PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(ringproof_shared PRIVATE ringproof_core)

add_library(ringproof_command STATIC ${command_sources})
target_link_libraries(ringproof_command PUBLIC ringproof_core)

add_executable(ringproof cli/main.c)
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=libgomp.a
                  OUTPUT_VARIABLE static_openmp OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
if(IS_ABSOLUTE "${static_openmp}")
  target_sources(ringproof PRIVATE cli/openmp/short_spin.c)
  target_link_libraries(ringproof PRIVATE -Wl,--whole-archive ${static_openmp}
                                          -Wl,--no-whole-archive,--as-needed)
endif()
target_link_libraries(ringproof PRIVATE ringproof_command)

find_package(MPI COMPONENTS C)
if(MPI_C_FOUND)
  add_executable(ringproof-mpi ${mpi_sources})
  target_link_libraries(ringproof-mpi PRIVATE ringproof_command MPI::MPI_C)
endif()

add_subdirectory(packaging)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(samples)
  add_subdirectory(tests)
endif()

if(RINGPROOF_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

if(RINGPROOF_BENCH)
  add_subdirectory(bench)
endif()
