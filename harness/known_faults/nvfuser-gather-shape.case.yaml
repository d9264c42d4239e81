version: 1
meshes:
  pair: {devices: [0, 1]}
  first: {devices: [0]}
tensors:
  a: {op: input, shape: [4, 3], mesh: pair, spec: [x]}
  b: {op: set, args: [a], mesh: first}
outputs: [b]
