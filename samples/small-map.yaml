# A design with no art yet. It fails on purpose: [3, 9, 0] is solved too.
# Each map is a ring unrolled, with # for wall. The top row is the outer edge, and columns run
# clockwise from 12 o'clock. The way runs from outside to the centre.
ringproof: 2
name: Small map

rings: # from the centre outwards
  - positions: 6
    map: |
      ########.#####.###.#####
      ...#.......#...#.....#..
      ##.#.#######.###.#######
      ...#.......#.....#......
      ########.#############.#
  - positions: 12
    map: |
      .#####.###.#############
      .#.......#.......#......
      ##.###.#.#######.###.###
      .....#.#...#.....#.....#
      ##.#####.###.###########
  - positions: 1 # a fixed wall with one gate
    map: |
      .#######################

solutions:
  - [2, 7, 0]
