version: 1
description: An allgather of bools.
meshes:
  m: {devices: [0, 1]}
tensors:
  a: {op: input, shape: [2], dtype: bool, mesh: m, spec: [x]}
  b: {op: set, args: [a], spec: []}
outputs: [b]
