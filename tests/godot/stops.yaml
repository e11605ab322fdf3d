# A stop, moves that run one way, and a ring that counts the other way from an angle.
ringproof: 2
reversible: false
traps: allowed
initial: [2, 1, 0]
rings:
  - {positions: 8, travel: 2..6, map: ["##.#####"]}
  - {positions: 8, direction: counterclockwise, angle: 45, map: ["#.######", "#...####", "###.####"]}
  - {positions: 1, map: ["###.####"]}
solutions: [[3, 5, 0]]
