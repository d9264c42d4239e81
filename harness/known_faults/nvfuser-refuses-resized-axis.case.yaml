version: 1
meshes:
  pair: {devices: [0, 1]}
tensors:
  a: {op: input, shape: [4, 3], mesh: pair}
  b: {op: slice, args: [a], dim: 0, start: 0, end: 2, spec: [x]}
outputs: [b]
