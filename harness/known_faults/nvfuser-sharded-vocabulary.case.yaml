version: 1
meshes:
  all: {devices: [0, 1, 2, 3]}
tensors:
  i: {op: input, shape: [5], dtype: int64, mesh: all}
  w: {op: input, shape: [12, 6], mesh: all, spec: [x]}
  b: {op: embedding, args: [i, w], mesh: all}
outputs: [b]
