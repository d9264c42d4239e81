version: 1
meshes:
  all: {devices: [0, 1, 2, 3]}
tensors:
  a: {op: input, shape: [8, 12, 20], mesh: all, spec: [x]}
  b: {op: set, args: [a], mesh: all, allocation: [0, 2, 1]}
outputs: [b]
