version: 1
meshes:
  pair: {devices: [0, 1]}
  other: {devices: [2]}
tensors:
  a: {op: input, shape: [2, 5], mesh: pair, spec: [x]}
  b: {op: amax, args: [a], dims: [0], mesh: other}
outputs: [b]
