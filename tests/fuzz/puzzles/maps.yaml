ringproof: 1
rings:
  - positions: 4
    map: |
      .###
      ..#.
  - {positions: 2, map: [".#", "#."]}
solutions:
  - [0, 0]
