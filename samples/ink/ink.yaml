# One flat picture, drawn solved and then cut into rings along its circular walls.
# It fails on purpose: two other states are solved too.
ringproof: 2
name: Navigator's maze
image: ink.png # the default rule takes dark ink for wall, and washes for floor

# One stroke is the wall of both neighbours, so each keeps a copy of it and of its doors.
cuts: shared

rings: # all that lies beyond the last radius stays put
  - {name: yellow, positions: 6, radii: [0, 126]}
  - {name: red, positions: 12, radii: [126, 198]}
  - {name: green, positions: 12, radii: [198, 270]}

solutions:
  - [0, 0, 0]
