version: 1
meshes:
  all: {devices: [[0, 1]]}
tensors:
  a: {op: input, shape: [3, 2, 2], mesh: all, spec: [[y, x]]}
  b: {op: input, shape: [2, 2], mesh: all}
  c: {op: matmul, args: [a, b]}
outputs: [c]
