version: 1
meshes:
  m0: {devices: [0], axes: [x]}
tensors:
  t0: {op: input, shape: [2, 2], dtype: float32, mesh: m0}
  t1: {op: permute, args: [t0], dims: [1, 0]}
  t2: {op: grad, args: [t1, [t0], t1], allow_unused: true}
outputs: [t2.0]
