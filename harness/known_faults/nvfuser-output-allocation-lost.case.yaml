version: 1
meshes:
  all: {devices: [0, 1, 2, 3]}
tensors:
  a: {op: input, shape: [6, 8], mesh: all, spec: [null, x]}
  b: {op: neg, args: [a], mesh: all}
outputs: [b]
