version: 1
description: The gradient of a gradient, for its cotangent.
meshes:
  m: {devices: [0]}
tensors:
  x: {op: input, shape: [], mesh: m}
  y: {op: set, args: [x], spec: []}
  seed: {op: input, shape: [], mesh: m}
  first: {op: grad, args: [y, [x], seed]}
  second: {op: grad, args: [first.0, [seed]]}
outputs: [second.0]
