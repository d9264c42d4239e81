version: 1
meshes:
  slabs: {devices: [[0, 1, 2, 3]], axes: [p, q]}
tensors:
  field: {op: input, shape: [8, 12, 24], dtype: complex64, mesh: slabs, spec: [p, q]}
  spectrum: {op: fft3d, args: [field]}
outputs: [spectrum]
