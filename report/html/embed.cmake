# Turns the page's source into the arrays that embedded.h declares. Changing a file does it again.

# Joins files into `html_NAME`, with the SHA-256 by which the page's policy allows it.
function(embed_in_page code name)
  set(text "")
  foreach(file IN LISTS ARGN)
    set(path ${PROJECT_SOURCE_DIR}/web/${file})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} part)
    # The page is one file, and building it needs no bundler: its modules are joined into one. So no
    # two may use the same name, and each comes after those that it uses while it loads.
    string(REGEX REPLACE "\nimport [^;]*;" "" part "${part}")
    string(REPLACE "\nexport " "\n" part "${part}")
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
file(GLOB viewer RELATIVE ${PROJECT_SOURCE_DIR}/web CONFIGURE_DEPENDS web/viewer/*.js)
embed_in_page(page_code page report/page.html)
embed_in_page(page_code style viewer/viewer.css report/report.css)
embed_in_page(page_code script ${viewer} report/summary.js report/main.js)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/html_embedded.c CONTENT "${page_code}" @ONLY)
target_sources(ringproof_core PRIVATE ${PROJECT_BINARY_DIR}/html_embedded.c)
