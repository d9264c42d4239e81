version: 1
description: The error estimate of a deep fusion once crashed on a broadcast integer operand.
meshes:
  m0: {devices: [0], axes: [x]}
tensors:
  t0: {op: input, shape: [1], dtype: int32, mesh: m0}
  t1: {op: input, shape: [2], mesh: m0, spec: []}
  t2: {op: div, args: [t1, t0]}
  t3: {op: softmax, args: [t2], dim: 0}
outputs: [t3]
