# Keys and gates. A lower-case letter is a key, and its capital is a gate that needs it.
# The walker fetches a, passes A, goes through the inner ring and out again for b, and passes B.
ringproof: 2
name: Two keys

rings: # from the centre outwards
  - positions: 6
    map: |
      ##.#######.#####.#######
      ##.........#.....#....##
      ######.#####.###.#.##.##
      ###..B.#.....#.....#...#
      ###.####################
  - positions: 12
    map: |
      .#######################
      .....#.....#....b#.#a...
      ####.#.###.#.#####.#####
      #..#.A...#.#...#.......#
      ######.#######.#########
  - positions: 1 # a fixed wall with one way in
    map: |
      ########.###############

solutions:
  - [3, 4, 0]
