# In the Markdown pages among FILES, turns each link to a file that is not there into plain text.
# The docs link to the source, which is not shipped with them.
#   cmake -DFILES='PAGE;...' -P drop_dead_links.cmake

function(drop_dead_links page)
  get_filename_component(folder "${page}" DIRECTORY)
  file(READ "${page}" rest)
  set(done "")
  # Code is matched too, so that what looks like a link inside it is passed over.
  while(rest MATCHES "`[^`]*`|!?\\[([^][]*)\\]\\(([^):#]+)(#[^)]*)?\\)")
    set(found "${CMAKE_MATCH_0}")
    set(kept "${found}")
    if(NOT EXISTS "${folder}/${CMAKE_MATCH_2}")
      set(kept "${CMAKE_MATCH_1}")
    endif()
    string(FIND "${rest}" "${found}" start)
    string(SUBSTRING "${rest}" 0 ${start} before)
    string(APPEND done "${before}${kept}")
    string(LENGTH "${before}${found}" end)
    string(SUBSTRING "${rest}" ${end} -1 rest)
  endwhile()
  file(WRITE "${page}" "${done}${rest}")
endfunction()

foreach(file IN LISTS FILES)
  if(file MATCHES "\\.md$")
    drop_dead_links("${file}")
  endif()
endforeach()
