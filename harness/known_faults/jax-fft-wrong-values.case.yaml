version: 1
meshes:
  three: {devices: [0, 1, 2]}
tensors:
  field: {op: input, shape: [3, 3, 1], mesh: three, spec: [x]}
  spectrum: {op: rfft3d, args: [field]}
outputs: [spectrum]
