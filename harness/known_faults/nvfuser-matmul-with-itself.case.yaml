version: 1
meshes:
  all: {devices: [0, 1, 2, 3]}
tensors:
  a: {op: input, shape: [8, 8], mesh: all, spec: [x]}
  b: {op: matmul, args: [a, a], mesh: all, spec: [x]}
outputs: [b]
