version: 1
meshes:
  all: {devices: [0, 1, 2, 3]}
tensors:
  a: {op: input, shape: [8, 12], mesh: all, spec: [x]}
  b: {op: set, args: [a], mesh: all, spec: [null, x]}
outputs: [b]
