# Faults of other systems that we know of. docs/known-faults.md explains the keys, docs/findings.md the faults.
# An entry only names failures. The cases that it excuses are in recorded/, from ci/record-known-faults.
version: 2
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
    cause: padding kept
    when: [uneven]
    case: dtensor-padding-kept.case.yaml

  dtensor-declared-strides:
    summary: DTensor declares one memory order and holds its shards in another
    executors: [dtensor, dtensor-compile]
    versions: ">=2.10"
    kind: strides
    cause: wrong allocation order
    message: but its declared allocation
    when: [reordered]
    case: dtensor-declared-strides.case.yaml

  dtensor-empty-embedding-shard:
    summary: DTensor crashes on a rank that holds no row of an embedding table
    executors: [dtensor, dtensor-compile]
    versions: ">=2.10"
    kind: crashed
    message: self indexing axis dim should be positive|index out of bounds. .* < 0L?\b
    ops: [embedding]
    case: dtensor-empty-embedding-shard.case.yaml

  dtensor-vector-matmul-shape:
    summary: DTensor gives the product of a vector and a matrix a leading dim of 1
    executors: [dtensor]
    versions: ">=2.16"
    kind: shape
    message: declares the whole tensor's shape to be \[1,
    ops: [matmul, gemm]
    case: dtensor-vector-matmul-shape.case.yaml

  dtensor-amax-empty-shard:
    summary: DTensor's amax crashes on a rank whose shard is empty
    executors: [dtensor, dtensor-compile]
    versions: ">=2.10"
    kind: crashed
    message: amax\(\). Expected reduction dim \d+ to have non-zero size|reducing over zero-size dimension
    when: [uneven]
    case: dtensor-amax-empty-shard.case.yaml

  dtensor-embedding-mask:
    summary: DTensor applies an embedding's mask to a result that it has since gathered
    executors: [dtensor, dtensor-compile]
    versions: ">=2.10"
    kind: crashed
    message: The shape of the mask .* does not match
    ops: [embedding]
    case: dtensor-embedding-mask.case.yaml

  dtensor-compiled-view-gradient:
    summary: the gradient of a compiled function that returns a view of a DTensor calls as_strided on it
    executors: [dtensor-compile]
    versions: ">=2.10"
    kind: crashed
    message: as_strided not supported with DTensor
    case: dtensor-compiled-view-gradient.case.yaml

  dtensor-compiled-strided-reshape:
    summary: Dynamo can't trace a redistribute after a reshape has merged a sharded inner dim
    executors: [dtensor-compile]
    versions: ">=2.16"
    kind: crashed
    message: PendingUnbackedSymbolNotFound
    case: dtensor-compiled-strided-reshape.case.yaml

  dtensor-complex-partial-max:
    summary: DTensor keeps a Partial max through a cast to complex, and can't reduce it
    executors: [dtensor, dtensor-compile]
    versions: ">=2.10"
    kind: crashed
    message: INTERNAL ASSERT FAILED at .*c10d/Types.hpp|max does not support complex|all_reduce does not support.on complex
    when: [partial, complex]
    case: dtensor-complex-partial-max.case.yaml

  dtensor-nested-uneven-flatten:
    summary: DTensor flattens a dim that its second mesh axis cuts unevenly as if it were even
    executors: [dtensor, dtensor-compile]
    versions: ">=2.10"
    kind: crashed
    message: shape '.*' is invalid for input of size
    when: [uneven]
    case: dtensor-nested-uneven-flatten.case.yaml

  dtensor-partial-turns-float:
    summary: DTensor makes a replica partial by dividing it, which turns bools into floats
    executors: [dtensor, dtensor-compile]
    versions: ">=2.16"
    kind: dtype
    message: (?s)wanted +(bool|int).*has float32
    ops: [add, sub]
    case: dtensor-partial-turns-float.case.yaml

  dtensor-partial-cat-turns-float:
    summary: DTensor joins a replica to a Partial by dividing it, which turns bools into floats
    executors: [dtensor, dtensor-compile]
    versions: ">=2.10"
    kind: dtype
    message: (?s)wanted +(bool|int).*has float32
    ops: [cat]
    when: [partial]
    case: dtensor-partial-cat-turns-float.case.yaml

  dtensor-embedding-on-two-axes:
    summary: DTensor keeps one mask for an embedding table whose rows two mesh axes cut
    executors: [dtensor, dtensor-compile]
    versions: ">=2.10"
    kind: crashed
    message: MaskBuffer has been materialized with conflicting data|aten\.equal
    ops: [embedding]
    case: dtensor-embedding-on-two-axes.case.yaml

  dtensor-compiled-second-gradient:
    summary: the gradient of a gradient through a compiled redistribute is zero
    executors: [dtensor-compile]
    versions: ">=2.10"
    kind: values
    case: dtensor-compiled-second-gradient.case.yaml

  dtensor-eager-second-gradient:
    summary: the gradient of a gradient through a redistribute is zero
    executors: [dtensor]
    versions: "==2.10.*"
    kind: values
    case: dtensor-compiled-second-gradient.case.yaml

  dtensor-compiled-embedding-mask:
    summary: compiled DTensor gets an embedding's rows wrong where its mask no longer fits
    executors: [dtensor-compile]
    versions: "==2.10.*"
    kind: values
    case: dtensor-embedding-mask.case.yaml

  dtensor-scalar-on-every-term:
    summary: DTensor adds a scalar to every term of a Partial (pytorch/pytorch#170030)
    executors: [dtensor]
    versions: "==2.10.*"
    kind: values
    tests: ["*test_scenario[*-scalar_after_sum]"]

  dtensor-layer-norm-sharded-weight:
    summary: DTensor hands a layer norm along a sharded dim a weight of the wrong shape
    executors: [dtensor]
    versions: "==2.10.*"
    kind: crashed
    message: Expected weight to be of same shape as normalized_shape
    ops: [layer_norm]

  dtensor-compiled-bool-gather:
    summary: Inductor gathers bools as int64, and hands them back so
    executors: [dtensor-compile]
    versions: ">=2.10"
    kind: dtype
    message: (?s)wanted +bool.*has int64
    case: dtensor-compiled-bool-gather.case.yaml

  dtensor-compiled-bool-partial:
    summary: Inductor writes C++ that doesn't compile for bools that are reduced and made partial again
    executors: [dtensor-compile]
    versions: ">=2.16"
    kind: crashed
    message: no match for .operator\+.*VecMask
    case: dtensor-compiled-bool-partial.case.yaml

  dtensor-compiled-empty-complex-shard:
    summary: Inductor crashes on a rank whose shard of a complex sum is empty
    executors: [dtensor-compile]
    versions: ">=2.10"
    kind: crashed
    message: must be 1 to view \w+ as Complex.* but got 0
    when: [complex]
    case: dtensor-compiled-empty-complex-shard.case.yaml

  dtensor-refuses-reshape:
    summary: DTensor refuses a reshape, also inside a matmul, that would need a redistribution
    executors: [dtensor, dtensor-compile]
    versions: ">=2.10"
    kind: refused
    message: Please (explicitly )?redistribute the (tensor|input)|cannot be performed without redistribution
    case: dtensor-refuses-reshape.case.yaml

  dtensor-refuses-fft:
    summary: DTensor has no sharding rule for an FFT
    executors: [dtensor, dtensor-compile]
    versions: "==2.10.*"
    kind: refused
    message: aten\._fft_\w+\.default does not have a sharding strategy
    case: jax-fft-wrong-values.case.yaml

  dtensor-refuses-rms-norm:
    summary: DTensor on CPU refuses an RMS norm along a sharded dim
    executors: [dtensor, dtensor-compile]
    versions: ">=2.10"
    kind: refused
    message: in-place operations that require placement changes
    ops: [rms_norm]
    case: dtensor-refuses-rms-norm.case.yaml

  dtensor-refuses-partial-target:
    summary: DTensor doesn't redistribute to a Partial placement
    executors: [dtensor, dtensor-compile]
    versions: ">=2.10"
    kind: refused
    message: Can not redistribute from .* to P
    case: dtensor-refuses-partial-target.case.yaml

  nvfuser-buffer-orders:
    summary: nvFuser plans a collective whose two buffers have different orders
    executors: [nvfuser]
    versions: ">=0.2.36"
    kind: [plan, values, refused]
    message: its buffers have different orders
    case: nvfuser-buffer-orders.case.yaml

  nvfuser-alltoall-layout:
    summary: nvFuser doesn't reorder the buffers of an all-to-all
    executors: [nvfuser]
    versions: ">=0.2.36"
    kind: [plan, values, refused]
    message: "alltoall T\\d+ → T\\d+: the \\w+ buffer (doesn't comply|has gaps)"
    case: nvfuser-alltoall-layout.case.yaml

  nvfuser-teams-along-x:
    summary: nvFuser takes a collective's team along mesh axis x, whichever axis changes
    executors: [nvfuser]
    versions: ">=0.2.36"
    kind: [plan, values, refused]
    message: "(allgather|allreduce|reduce_scatter) team .* brings the wrong blocks .* from mesh \\[\\["
    case: nvfuser-teams-along-x.case.yaml

  nvfuser-unreduced-terms:
    summary: nvFuser leaves out the local part of a sharded reduction
    executors: [nvfuser]
    versions: ">=0.2.36"
    kind: [plan, values, refused]
    message: nothing reduces them first
    case: nvfuser-unreduced-terms.case.yaml

  # No plan shows whether these two are mended, so on a later release their cases are "not audited".
  nvfuser-gather-shape:
    summary: nvFuser's gather takes one slice of logical dim 0 from each rank, and throws on any other shard
    executors: [nvfuser]
    versions: "==0.2.36"
    kind: [plan, values, refused, crashed]
    message: the root receives one slice of dim 0|all buffers must have the same shape
    case: nvfuser-gather-shape.case.yaml

  nvfuser-reduce-off-mesh:
    summary: nvFuser's reduce to a root off the mesh starts a maximum above zero, and takes only float32
    executors: [nvfuser]
    versions: "==0.2.36"
    kind: [plan, values, refused]
    message: a root off the sender's mesh|only float tensors are supported
    case: nvfuser-reduce-off-mesh.case.yaml

  nvfuser-sharded-vocabulary:
    summary: nvFuser looks rows up in its own shard of an embedding table, as if that were all of it
    executors: [nvfuser]
    versions: ">=0.2.36"
    kind: [plan, values, crashed]
    message: "= embedding\\(T\\d+, (T\\d+)\\) doesn't communicate, but \\1 "
    case: nvfuser-sharded-vocabulary.case.yaml

  nvfuser-output-allocation-lost:
    summary: nvFuser forgets an output's allocation domain when it takes a resharding op apart
    executors: [nvfuser]
    versions: ">=0.2.36"
    kind: [plan, strides]
    message: output \d+ has allocation
    when: [output_op_reshards]
    case: nvfuser-output-allocation-lost.case.yaml

  nvfuser-repeat-drops-sharding:
    summary: nvFuser rewrites a cat of one tensor with itself, and drops the result's sharding and allocation
    executors: [nvfuser]
    versions: ">=0.2.36"
    kind: [plan, missing, shape, strides]
    message: output \d+ (is planned on|has allocation)
    ops: [cat]
    when: [operand_twice]
    case: nvfuser-repeat-drops-sharding.case.yaml

  nvfuser-cast-drops-sharding:
    summary: nvFuser moves a narrowing cast before a set or a view, and drops the result's sharding and allocation
    executors: [nvfuser]
    versions: ">=0.2.36"
    kind: [plan, missing, shape, strides]
    message: output \d+ (is planned on|has allocation)
    ops: [cast]
    case: nvfuser-cast-drops-sharding.case.yaml

  nvfuser-matmul-with-itself:
    summary: nvFuser multiplies a sharded matrix by itself with no communication
    executors: [nvfuser]
    versions: ">=0.2.36"
    kind: [plan, values, refused]
    message: "= (matmul|linear)\\((T\\d+), \\2[,)].* doesn't communicate"
    case: nvfuser-matmul-with-itself.case.yaml

  nvfuser-unit-linear-crash:
    summary: nvFuser corrupts the heap on a linear with one input feature, of a reduction's result
    executors: [nvfuser]
    versions: ">=0.2.36"
    kind: crashed
    message: killed by SIG(ABRT|SEGV)|status -(6|11)\b
    ops: [gemm]
    when: [unit_contraction]
    case: nvfuser-unit-linear-crash.case.yaml

  nvfuser-refuses-two-changes:
    summary: nvFuser refuses a resharding that changes two mesh axes
    executors: [nvfuser]
    versions: ">=0.2.36"
    kind: refused
    message: Expected at most one sharding change
    case: nvfuser-refuses-two-changes.case.yaml

  nvfuser-refuses-two-axes-on-a-dim:
    summary: nvFuser refuses an input with two mesh axes on one dim
    executors: [nvfuser]
    versions: ">=0.2.36"
    kind: refused
    message: we don't support DID on inner splits
    case: nvfuser-refuses-two-axes-on-a-dim.case.yaml

  nvfuser-refuses-reshape:
    summary: nvFuser refuses a reshape that merges a sharded dim into an outer one, or cuts across its blocks
    executors: [nvfuser]
    versions: ">=0.2.36"
    kind: refused
    message: sharding to be on the outer reshaped id|sharded ID to be divisible by the split factor
    case: nvfuser-refuses-reshape.case.yaml

  nvfuser-refuses-empty:
    summary: nvFuser replaces an empty tensor by one with no mesh, and then refuses that
    executors: [nvfuser]
    versions: ">=0.2.36"
    kind: refused
    message: some TensorViews with device mesh and some without
    when: [empty]
    case: nvfuser-refuses-empty.case.yaml

  nvfuser-refuses-inner-axis:
    summary: without ReorderShardedAxisPass, nvFuser refuses to cut or join an inner dim
    executors: [nvfuser]
    versions: ">=0.2.36"
    kind: refused
    message: Resharding on an inner axis is not lowerable
    when: [reorder_off]

  nvfuser-refuses-meshes:
    summary: nvFuser lowers no scatter between disjoint meshes, and few collectives on or between n-D meshes
    executors: [nvfuser]
    versions: ">=0.2.36"
    kind: refused
    message: No common device found|1D (sender |receiver )?mesh|meshes (have different sizes|must be the same)

  nvfuser-refuses-resized-axis:
    summary: nvFuser refuses to shard a whole axis that a slice or a pad has resized
    executors: [nvfuser]
    versions: ">=0.2.36"
    kind: refused
    message: "Unexpected transform: Resize"
    case: nvfuser-refuses-resized-axis.case.yaml

  jax-fft-layout:
    summary: XLA hands its CPU FFT an operand that isn't row-major
    executors: [jax]
    versions: ">=0.12.1"
    kind: crashed
    message: fft_thunk.cc.*IsMonotonicWithDim0Major
    case: jax-fft-layout.case.yaml

  jax-fft-reshard:
    summary: XLA's partitioner gives an FFT the wrong shard shape where its operand and result are sharded differently
    executors: [jax]
    versions: ">=0.12.1"
    kind: crashed
    message: hlo verifier|Shape mismatch
    ops: [fft, rfft, irfft]
    case: jax-fft-reshard.case.yaml

  jax-fft-wrong-values:
    summary: XLA gives wrong values for an FFT between two shardings of an array with a size-1 dim
    executors: [jax]
    versions: ">=0.12.1"
    kind: values
    when: [size_one]
    ops: [fft]
    case: jax-fft-wrong-values.case.yaml
