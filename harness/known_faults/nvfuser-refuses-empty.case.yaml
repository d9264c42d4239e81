version: 1
meshes:
  all: {devices: [0, 1, 2, 3]}
tensors:
  a: {op: input, shape: [3, 0], mesh: all, spec: [null, x]}
  b: {op: set, args: [a], mesh: all}
outputs: [b]
