version: 1
meshes:
  all: {devices: [0, 1, 2, 3]}
tensors:
  a: {op: input, shape: [8, 6], mesh: all}
  copy: {op: set, args: [a]}
  b: {op: cast, args: [copy], dtype: bfloat16, mesh: all, spec: [x]}
outputs: [b]
