version: 1
meshes:
  all: {devices: [0, 1]}
tensors:
  a: {op: input, shape: [2, 2, 2], mesh: all, spec: [null, x]}
  b: {op: rfft3d, args: [a], mesh: all}
outputs: [b]
