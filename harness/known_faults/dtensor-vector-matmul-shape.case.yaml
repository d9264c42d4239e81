version: 1
meshes:
  all: {devices: [0, 1]}
tensors:
  a: {op: input, shape: [2], mesh: all}
  b: {op: input, shape: [2, 3], mesh: all}
  c: {op: matmul, args: [a, b]}
outputs: [c]
