# Guessed from the art by `ringproof init`. Compare it with the preview.
# Unsure: where the rings part: evenly spaced walls were chosen; the file lists all
ringproof: 1

# FILL THIS IN: the states that are meant to work, each with a position for every ring
# from the centre outwards. If the art is drawn solved, that is [[0, 0, 0]].
solutions: []

image: "../../../samples/ink/ink.png" # the rings are cut from it; the rest stays put
center: [384, 384]
wall: {color: "#2d2642", tolerance: 94} # all other pixels are floor
clearance: 0 # the walker's width in pixels
start: outside # a point [x, y], outside or center
goal: center
direction: clockwise # the way that positions count, as seen on screen
rings: # from the centre outwards; `positions` is the stops in a full turn
  - {positions: 4, radii: [44.4, 162]}
  - {positions: 6, radii: [162, 234]}
  - {positions: 8, radii: [234, 351.5]}
# If the rings part elsewhere, these are the radii of the walls within the rim:
#   54, 90, 126, 162, 198.1, 234, 270, 306
