# A vault door with three dials. It passes: one of its 2,048 states leads to the gem.
ringproof: 2
name: Sapphire vault
image: board.png

# Metal is wall. This matches any pixel whose red is 70 or more, which no enamel reaches.
wall: {color: "#ff8080", tolerance: 185}
clearance: 6

# With no `start` or `goal`, the way runs from the edge of the picture to its centre.
rings:
  - {name: copper, positions: 8, image: copper.png}
  - {name: silver, positions: 16, image: silver.png}
  - {name: gold, positions: 16, image: gold.png}

solutions:
  - [5, 2, 11]
