version: 1
meshes:
  all: {devices: [0, 1, 2, 3]}
tensors:
  indices: {op: input, shape: [2], dtype: int64, mesh: all}
  table: {op: input, shape: [5, 3], mesh: all, spec: [x]}
  rows: {op: embedding, args: [indices, table]}
outputs: [rows]
