version: 1
meshes:
  m0: {devices: [0, 1], axes: [x]}
tensors:
  t0: {op: input, shape: [2, 6, 6], dtype: float32, mesh: m0, spec: [null, null, x]}
  t1: {op: reshape, args: [t0], shape: [2, 36]}
outputs: [t1]
