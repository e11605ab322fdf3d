# Linked rings. Turned freely, these maps have a second solution, [3, 9, 0]. The two moves keep the
# sum of the positions odd, so no player ever gets there, and the puzzle passes.
ringproof: 2
name: Linked rings

initial: [5, 0, 0]
moves: # steps for each ring; every move also runs backwards
  - [1, -1, 0] # a crank that turns the two rings against each other
  - [0, 2, 0] # a lever for the outer one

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
