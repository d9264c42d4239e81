version: 1
description: An inner axis is gathered onto a rank outside the mesh.
meshes:
  team: {devices: [1, 0, 2]}
  root: {devices: [3]}
tensors:
  x: {op: input, shape: [2, 6, 5], mesh: team, spec: [null, x]}
  y: {op: set, args: [x], mesh: root}
outputs: [y]
