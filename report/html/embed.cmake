# Turns the page's source into the arrays that embedded.h declares. Changing a file does it again.

# Joins files into `html_NAME`, with the SHA-256 by which the page's policy allows it.
function(embed_in_page code name)
  set(text "")
  foreach(file IN LISTS ARGN)
    set(path ${PROJECT_SOURCE_DIR}/web/${file})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} part)
    string(APPEND text "${part}")
  endforeach()
  string(HEX "${text}" bytes)
  string(SHA256 digest "${text}")
  string(REGEX REPLACE ".." "0x\\0," bytes "${bytes}")
  string(REGEX REPLACE ".." "0x\\0," digest "${digest}")
  string(APPEND ${code} "const Embedded html_${name} = {(const unsigned char[]){${bytes}0},\n"
                        "    {${digest}}};\n")
  set(${code} "${${code}}" PARENT_SCOPE)
endfunction()

set(page_code "#include \"report/html/embedded.h\"\n")
embed_in_page(page_code page page.html)
embed_in_page(page_code style page.css)
embed_in_page(page_code script data.js dom.js paths.js board.js controls.js steps.js stage.js findings.js main.js)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/html_embedded.c CONTENT "${page_code}" @ONLY)
target_sources(ringproof_core PRIVATE ${PROJECT_BINARY_DIR}/html_embedded.c)
