# A painted hedge maze: four sprites over a board, and 262,144 states.
# It fails on purpose. A few doors too many let 13 other states through.
ringproof: 2
name: Garden of the four seasons
image: board.png # the lawn, the gate and the pond; these stay put

# The paving is sandy in sun and in shadow. Hedges, stone, grass and water are not.
floor: {color: "#d2b894", tolerance: 56}
clearance: 6 # so that nobody slips between two leaves

start: [512, 1008] # on the path up to the gate
goal: center # the island

rings: # from the centre outwards; each turns about the middle of its picture
  - {name: winter, positions: 8, image: winter.png}
  - {name: autumn, positions: 16, image: autumn.png}
  - {name: summer, positions: 32, image: summer.png}
  - {name: spring, positions: 64, image: spring.png}

solutions:
  - [3, 11, 20, 47]
