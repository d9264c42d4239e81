version: 1
meshes:
  all: {devices: [0, 1]}
tensors:
  a: {op: input, shape: [4, 6], mesh: all, spec: [null, x]}
  b: {op: permute, args: [a], dims: [1, 0]}
  c: {op: set, args: [b], mesh: all}
outputs: [c]
