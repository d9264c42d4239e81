version: 1
description: An empty matrix, flattened.
meshes:
  m: {devices: [0, 1]}
tensors:
  a: {op: input, shape: [0, 7], mesh: m}
  b: {op: reshape, args: [a], shape: [0]}
outputs: [b]
