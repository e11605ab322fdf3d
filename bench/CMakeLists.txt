enable_language(CXX)
set(CMAKE_CXX_STANDARD 17)
find_package(OpenMP REQUIRED COMPONENTS CXX)

# Debian ships OpenCV's CMake files only with all of its modules, and we need two.
find_path(OPENCV_INCLUDE_DIR opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_library(OPENCV_CORE opencv_core REQUIRED)
find_library(OPENCV_IMGPROC opencv_imgproc REQUIRED)

# The prototype warnings exist only for C.
get_directory_property(options COMPILE_OPTIONS)
list(FILTER options EXCLUDE REGEX prototypes)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "${options}")

add_library(bench_peer STATIC peers/main.c peers/stack.c)
target_link_libraries(bench_peer PUBLIC ringproof_core)

add_executable(peer_plain peers/plain.c)
target_link_libraries(peer_plain PRIVATE bench_peer)

add_executable(peer_opencv peers/opencv.cpp)
target_include_directories(peer_opencv SYSTEM PRIVATE ${OPENCV_INCLUDE_DIR})
target_link_libraries(peer_opencv PRIVATE bench_peer OpenMP::OpenMP_CXX ${OPENCV_IMGPROC}
                      ${OPENCV_CORE})

add_custom_target(bench)
add_dependencies(bench ringproof peer_plain peer_opencv)
if(TARGET ringproof-mpi)
  add_dependencies(bench ringproof-mpi)
endif()
foreach(tool describe room_facts draw_maps promela repaint)
  add_executable(${tool} tools/${tool}.c)
  target_link_libraries(${tool} PRIVATE ringproof_core)
  add_dependencies(bench ${tool})
endforeach()
