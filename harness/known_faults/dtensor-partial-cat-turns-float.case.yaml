version: 1
description: Partial bools joined to replicated ones.
meshes:
  m: {devices: [0, 1]}
tensors:
  a: {op: input, shape: [2], dtype: bool, mesh: m, partial: {x: sum}}
  b: {op: input, shape: [2], dtype: bool, mesh: m}
  c: {op: cat, args: [[a, b]], dim: 0}
outputs: [c]
