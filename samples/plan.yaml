# A plan of progression, not a puzzle:
#   ringproof generate --plan samples/plan.yaml --seed 7 -o maze.yaml
gates: 3

keys: # placed if a lock that is drawn asks for them
  - {name: Copper Key, power: 1}
  - {name: Lamp, power: 1}
  - {name: Iron Key, power: 2}
  - {name: Sword, power: 4}

supplies: # always placed
  - {name: Bomb, power: 1, count: 2}
  - {name: Heart, power: 2, count: 2}

locks:
  - {name: Copper door, needs: Copper Key, weight: 4, challenge: 2}
  - {name: Dark passage, needs: Lamp, weight: 2, challenge: 3}
  - {name: Iron door, needs: "Iron Key; 2x Bomb", weight: 3, challenge: 4}
  - {name: Troll, needs: "Sword, Lamp", weight: 2, challenge: 6}
