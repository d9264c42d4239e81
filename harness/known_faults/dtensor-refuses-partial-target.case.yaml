version: 1
meshes:
  all: {devices: [0, 1]}
tensors:
  a: {op: input, shape: [4], mesh: all}
  b: {op: set, args: [a], partial: {x: sum}}
outputs: [b]
