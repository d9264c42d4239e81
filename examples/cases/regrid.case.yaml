version: 1
description: From an inner axis on three ranks to the outer one on a 2×2 grid, in another memory order.
meshes:
  src: {devices: [1, 0, 2]}
  dst: {devices: [[0, 1], [2, 3]], axes: [dp, tp]}
tensors:
  a: {op: input, shape: [4, 6, 5], dtype: float32, mesh: src, spec: [null, x]}
  b: {op: set, args: [a], mesh: dst, spec: [[dp, tp]], allocation: [1, 0, 2]}
outputs: [b]
