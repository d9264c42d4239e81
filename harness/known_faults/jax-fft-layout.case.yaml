version: 1
meshes:
  all: {devices: [[0, 1], [2, 3]]}
tensors:
  a: {op: input, shape: [8, 8, 4], dtype: complex128, mesh: all, spec: [null, null, y]}
  b: {op: irfft3d, args: [a], norm: forward, spec: [null, null, [x, y]]}
  c: {op: set, args: [b], spec: [y, x]}
outputs: [c]
