version: 1
meshes:
  grid: {devices: [[0, 1], [2, 3]]}
tensors:
  a: {op: input, shape: [8, 6], mesh: grid, spec: [[y, x]]}
  b: {op: neg, args: [a]}
outputs: [b]
