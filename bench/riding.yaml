# A small game with each rule that SPIN's model has: linked moves, stops that wrap, and a spent key.
ringproof: 2
walker: rides
reversible: false
initial: [0, 7, 0]
moves: [[1, 0, 0], [-1, 1, 0], [0, -2, 0]]
legend: {A: {spends: true}}
rings:
  - positions: 12
    map: |
      ##.######.#####.####.###
      #.....#.a...#.....#..A..
      ####.#################.#
  - positions: 8
    travel: 6..3
    map: |
      #.#######.#########.####
      #....A..#.......#.......
      #######.######.######.##
  - positions: 1
    map: |
      ###.####################
