ringproof: 2
walker: waits
reversible: false
traps: allowed
intend: routes
initial: [7, 12.5, 0]
moves: [[1, 0, -1], [2, 0, 0]]
solutions: [[0, 350..10.25, any]]
legend: {A: {spends: true}}
rings:
  - {positions: 8, travel: 6..2, map: "a.A#"}
  - {positions: free, map: ".###"}
  - {positions: 3, map: ".#"}
