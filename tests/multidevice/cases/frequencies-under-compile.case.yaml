version: 1
description: torch.compile once could not trace how a frequency grid chose its dtype.
meshes:
  one: {devices: [0]}
tensors:
  field: {op: input, shape: [2, 2, 2], mesh: one}
  k: {op: fftfreq3d, args: [field]}
outputs: [k.0]
