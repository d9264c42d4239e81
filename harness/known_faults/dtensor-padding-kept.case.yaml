version: 1
meshes:
  all: {devices: [0, 1, 2, 3]}
tensors:
  a: {op: input, shape: [5, 7, 3], mesh: all, spec: [x]}
  b: {op: set, args: [a], spec: [null, x]}
outputs: [b]
