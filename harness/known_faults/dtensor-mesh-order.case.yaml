version: 1
meshes:
  swapped: {devices: [1, 0, 3, 2]}
tensors:
  a: {op: input, shape: [4], mesh: swapped, spec: [x]}
  b: {op: set, args: [a], mesh: swapped}
outputs: [b]
