version: 1
meshes:
  all: {devices: [0, 1]}
tensors:
  a: {op: input, shape: [3, 4], mesh: all, spec: [x]}
  b: {op: reshape, args: [a], shape: [12]}
outputs: [b]
