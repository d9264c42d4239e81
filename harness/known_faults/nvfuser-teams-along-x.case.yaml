version: 1
meshes:
  grid: {devices: [[0, 1], [2, 3]]}
tensors:
  a: {op: input, shape: [2, 5], mesh: grid, spec: [y]}
  b: {op: set, args: [a], mesh: grid}
outputs: [b]
