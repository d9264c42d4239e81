version: 1
meshes:
  all: {devices: [0, 1, 2, 3]}
tensors:
  a: {op: input, shape: [12, 8], mesh: all, spec: [null, x]}
  b: {op: reshape, args: [a], shape: [96]}
outputs: [b]
