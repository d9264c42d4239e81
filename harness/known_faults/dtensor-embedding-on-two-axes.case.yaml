version: 1
description: A table whose rows both mesh axes cut.
meshes:
  m: {devices: [[0, 1], [2, 3]]}
tensors:
  table: {op: input, shape: [12, 2], mesh: m, spec: [[y, x]]}
  indices: {op: input, shape: [24], dtype: int64, mesh: m}
  rows: {op: embedding, args: [indices, table], spec: []}
outputs: [rows]
