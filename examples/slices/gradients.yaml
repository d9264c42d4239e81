# 2,048 ranks, so it is for `fusion-harness explain`, and is named so that pytest doesn't run it.
version: 1
description: Sum 256 MiB of gradients over four slices of 512 chips.
meshes:
  all: {shape: [4, 512], axes: [dcn, ici]}
tensors:
  gradients: {op: input, shape: [8192, 8192], mesh: all, partial: {dcn: sum, ici: sum}}
  summed: {op: set, args: [gradients], mesh: all}
outputs: [summed]
