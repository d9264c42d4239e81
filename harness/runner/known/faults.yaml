# Faults of other systems that we know of. docs/executors.md explains the keys, docs/findings.md the faults.
version: 1
faults:
  dtensor-mesh-order:
    summary: DTensor cuts in mesh order but communicates in sorted rank order
    executors: [dtensor, dtensor-compile]
    versions: ">=2.10"
    kind: values
    when: [unsorted_mesh]
    passes_with: sorted_meshes
    case: dtensor-mesh-order.case.yaml

  dtensor-padding-kept:
    summary: DTensor leaves padding in a shard that it declares dense
    executors: [dtensor, dtensor-compile]
    versions: ">=2.10"
    kind: strides
    when: [uneven]
    case: dtensor-padding-kept.case.yaml
