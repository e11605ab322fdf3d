# The walker rides: the middle ring ferries it to the key, and then to the inner ring.
# Opening a gate uses the key up. The gate in the middle ring leads nowhere, so it is a trap.
ringproof: 2
name: The ferry
walker: rides
initial: [0, 0, 9, 0]
par: 7
legend:
  a: {name: Small Key}
  A: {spends: true}

rings: # from the centre outwards
  - positions: 6
    map: |
      ########.###############
      ########.....###.....###
      ############.###.###.###
      ############..A..###.###
      ####################.###
  - positions: 12
    map: |
      ##.#####################
      ##.......A.......#######
      ######.#########.#######
      ######.#####.....#######
      ######.#################
  - positions: 12
    map: |
      .#######################
      .......###a....#########
      ######.#######.#########
      ####...###.....#########
      ####.#####.#############
  - positions: 1 # a fixed wall with one way in
    map: |
      .#######################
