version: 1
meshes:
  all: {devices: [0, 1]}
tensors:
  a: {op: input, shape: [2], mesh: all, partial: {x: max}}
  b: {op: cast, args: [a], dtype: complex64}
outputs: [b]
