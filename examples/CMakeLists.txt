# A project of its own, which builds against an installed ringproof.
cmake_minimum_required(VERSION 3.18)
project(ringproof_examples LANGUAGES C)

find_package(ringproof REQUIRED)

foreach(example check_file level_editor)
  add_executable(${example} ${example}.c)
  target_link_libraries(${example} PRIVATE ringproof::ringproof)
endforeach()
