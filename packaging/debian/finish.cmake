# cpack runs this on the staged packages. It adds what Debian asks for beyond an installation.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()

function(compress file)
  execute_process(COMMAND gzip -9n ${file} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)

function(finish component package)
  set(share ${CPACK_TEMPORARY_DIRECTORY}/${component}/usr/share)
  set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  configure_file(${here}/changelog.in ${share}/doc/${package}/changelog @ONLY NO_SOURCE_PERMISSIONS)
  compress(${share}/doc/${package}/changelog)
  configure_file(${here}/${package}.lintian-overrides ${share}/lintian/overrides/${package}
                 COPYONLY NO_SOURCE_PERMISSIONS)
endfunction()

finish(main ringproof)
compress(${CPACK_TEMPORARY_DIRECTORY}/main/usr/share/man/man1/ringproof.1)
if(EXISTS ${CPACK_TEMPORARY_DIRECTORY}/mpi)
  finish(mpi ringproof-mpi)
endif()
# Whatever the builder's umask.
execute_process(COMMAND chmod -R go=u-w ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
