version: 1
meshes:
  all: {devices: [0, 1]}
tensors:
  a: {op: input, shape: [], dtype: bool, mesh: all}
  b: {op: input, shape: [], dtype: bool, mesh: all, partial: {x: sum}}
  c: {op: add, args: [a, b]}
outputs: [c]
