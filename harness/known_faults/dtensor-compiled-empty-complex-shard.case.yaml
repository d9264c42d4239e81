version: 1
description: A complex sum in which rank 3 holds nothing.
meshes:
  m: {devices: [0, 1, 2, 3]}
tensors:
  a: {op: input, shape: [5], dtype: complex64, mesh: m, spec: [x]}
  b: {op: add, args: [a, a]}
outputs: [b]
