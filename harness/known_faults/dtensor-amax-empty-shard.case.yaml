version: 1
meshes:
  all: {devices: [[0, 1], [2, 3]]}
tensors:
  a: {op: input, shape: [2], mesh: all, spec: [[y, x]]}
  b: {op: amax, args: [a], dims: [0]}
outputs: [b]
