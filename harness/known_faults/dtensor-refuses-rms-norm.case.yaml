version: 1
meshes:
  all: {devices: [0, 1]}
tensors:
  a: {op: input, shape: [3, 8], mesh: all, spec: [null, x]}
  b: {op: rms_norm, args: [a], normalized_shape: [8]}
outputs: [b]
