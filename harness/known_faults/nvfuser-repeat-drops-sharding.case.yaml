version: 1
meshes:
  all: {devices: [0, 1, 2, 3]}
tensors:
  a: {op: input, shape: [8, 6], mesh: all}
  b: {op: cat, args: [a, a], dim: 1, mesh: all, spec: [x]}
outputs: [b]
