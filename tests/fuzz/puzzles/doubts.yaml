ringproof: 2
image: board.gif
frame: 3
thinnest_wall: 2.5
accept: [cut-1f3a9c20, "faint-00000000"]
rings:
  - {positions: 4, radii: [0, 26]}
  - {positions: 8, image: tab.svg, z: 1}
  - {positions: 1, image: rim.png, z: -2}
solutions: [[0, 0, 0]]
