version: 1
description: A partial sum of bools, reduced into shards and made partial again.
meshes:
  m: {devices: [0, 1]}
tensors:
  a: {op: input, shape: [8, 64], dtype: bool, mesh: m, partial: {x: sum}}
  b: {op: set, args: [a], spec: [x]}
  c: {op: set, args: [b], spec: [], partial: {x: sum}}
outputs: [c]
