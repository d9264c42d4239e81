version: 1
meshes:
  all: {devices: [0, 1, 2, 3]}
tensors:
  a: {op: input, shape: [1, 9], mesh: all}
  w: {op: input, shape: [8, 1], mesh: all}
  bias: {op: input, shape: [8], mesh: all}
  top: {op: amax, args: [a], dims: [1]}
  b: {op: linear, args: [top, w, bias]}
outputs: [b]
