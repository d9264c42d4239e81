version: 1
meshes:
  all: {devices: [[0, 1], [2, 3]]}
tensors:
  table: {op: input, shape: [2, 2], mesh: all, spec: [y]}
  indices: {op: input, shape: [2], dtype: int64, mesh: all, spec: [x]}
  rows: {op: embedding, args: [indices, table], mesh: all}
outputs: [rows]
