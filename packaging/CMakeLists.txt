# What `cmake --install` installs, and the Debian packages that `cpack` makes of it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME main)
set(built ${CMAKE_CURRENT_BINARY_DIR})
set(share ${CMAKE_INSTALL_DATADIR})

# The programs and the library

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_link_options(ringproof_shared PRIVATE LINKER:--no-undefined
                      LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
install(TARGETS ringproof)
install(TARGETS ringproof_shared EXPORT ringproof INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ../include/ringproof.h TYPE INCLUDE)
if(TARGET ringproof-mpi)
  install(TARGETS ringproof-mpi COMPONENT mpi)
  install(FILES ../LICENSE DESTINATION ${share}/doc/ringproof-mpi RENAME copyright
          COMPONENT mpi EXCLUDE_FROM_ALL)
endif()

# find_package and pkg-config

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/ringproof)
install(EXPORT ringproof NAMESPACE ringproof:: FILE ringproofConfig.cmake
        DESTINATION ${package_dir})
write_basic_package_version_file(ringproofConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${built}/ringproofConfigVersion.cmake DESTINATION ${package_dir})

file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(ringproof.pc.in ringproof.pc @ONLY)
install(FILES ${built}/ringproof.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The man page and completions

file(GLOB describing_sources CONFIGURE_DEPENDS describe/*.c)
add_executable(describe_commands ${describing_sources})
target_link_libraries(describe_commands PRIVATE ringproof_command)

function(describe reader file)
  add_custom_command(OUTPUT ${file} COMMAND describe_commands ${reader} > ${file}
                     DEPENDS describe_commands)
endfunction()
describe(man ringproof.1)
describe(bash ringproof.bash)
describe(zsh _ringproof)
describe(fish ringproof.fish)
add_custom_target(manual ALL DEPENDS ringproof.1 ringproof.bash _ringproof ringproof.fish)

install(FILES ${built}/ringproof.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${built}/ringproof.bash DESTINATION ${share}/bash-completion/completions
        RENAME ringproof)
install(FILES ${built}/ringproof.fish DESTINATION ${share}/fish/vendor_completions.d)
# Under /usr, Debian's zsh looks in a folder of its own. Only the package gets the second copy.
install(FILES ${built}/_ringproof DESTINATION ${share}/zsh/site-functions COMPONENT unpackaged)
install(FILES ${built}/_ringproof DESTINATION ${share}/zsh/vendor-completions EXCLUDE_FROM_ALL)

# The schemas, the studio and the docs

file(GLOB schemas CONFIGURE_DEPENDS *.schema.json)
install(FILES ${schemas} DESTINATION ${share}/ringproof)
# Only if `./run studio` has built it, since that takes emscripten.
install(FILES ${PROJECT_BINARY_DIR}/studio/index.html DESTINATION ${share}/ringproof/studio OPTIONAL)
install(FILES ../README.md TYPE DOC)
install(FILES ../LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY ../docs ../examples TYPE DOC)
install(DIRECTORY ../samples TYPE DOC REGEX "/samples/(draw|CMakeLists.txt)$" EXCLUDE)
install(CODE [[list(TRANSFORM CMAKE_INSTALL_MANIFEST_FILES PREPEND "$ENV{DESTDIR}"
                    OUTPUT_VARIABLE FILES)]])
install(SCRIPT drop_dead_links.cmake)

# Built here too, so that they get the warnings and clang-tidy that all else does.
if(BUILD_TESTING)
  foreach(example check_file level_editor)
    add_executable(${example} ../examples/${example}.c)
    target_link_libraries(${example} PRIVATE ringproof::ringproof)
  endforeach()
endif()

# Two packages, so that only those who want ringproof-mpi get MPI.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The ringproof authors" CACHE STRING "The .deb's Maintainer field")
# The project has no address, and .invalid is reserved for saying so.
if(NOT CPACK_PACKAGE_CONTACT MATCHES "@")
  string(APPEND CPACK_PACKAGE_CONTACT " <maintainers@ringproof.invalid>")
endif()
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian/finish.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_COMPONENTS_ALL main)
if(TARGET ringproof-mpi)
  list(APPEND CPACK_COMPONENTS_ALL mpi)
endif()
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_MAIN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/debian/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_MAIN_PACKAGE_NAME ringproof)
set(CPACK_DEBIAN_MAIN_DESCRIPTION "The ringproof command, and its C library with the header.")
# It is loaded only when an SVG is met, so dpkg-shlibdeps does not see it.
if(RINGPROOF_SVG AND SVG_FOUND)
  set(CPACK_DEBIAN_MAIN_PACKAGE_RECOMMENDS "librsvg2-2 (>= 2.52)")
endif()
set(CPACK_DEBIAN_MPI_DESCRIPTION "ringproof-mpi, which shares a check among several machines.")
set(CPACK_DEBIAN_MPI_PACKAGE_RECOMMENDS "ringproof, mpi-default-bin")
include(CPack)
