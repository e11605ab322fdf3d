ringproof: 1
name: Every key
image: art\board.png
centre: [40.5, 4e1]
floor: [{colour: "#EEe2c6", tolerance: 80}, &dark {color: '#123', tolerance: 0}]
cuts: split
clearance: 2
start: [1, 2]
direction: anticlockwise
rings:
  - {positions: 8, radii: [5, 17], wall: *dark, angle: -7.5}
  - {positions: 16, image: a.png, mask: b.png, region: [0, 0, 8, 8], scale: 2, pivot: {unity: [0.5, 0.5]}}
solutions: [[3, 15..1]]
allowed: [[any, 0]]
symmetry: whole
