# Written by ci/record-known-faults. Do not edit.
version: 2
recorded:
- executor: dtensor
  backend: gloo
  release: 2.10.0+cu128
  cases:
  - test: test_findings.py::test_finding[dtensor-amax-empty-shard]
    case: fusion d7189c82acef
    fault: dtensor-amax-empty-shard
    failure: 'crashed: with the message of dtensor-amax-empty-shard'
  - test: test_findings.py::test_finding[dtensor-compiled-bool-partial]
    case: fusion 30ab0521311d
    fault: dtensor-refuses-partial-target
    failure: 'refused: dtensor refused: RuntimeError: Can not redistribute from S… to P…, redistributing to Partial is for internal use only!'
  - test: test_findings.py::test_finding[dtensor-compiled-embedding-mask]
    case: fusion f4f91e0e9914
    fault: dtensor-embedding-mask
    failure: 'crashed: with the message of dtensor-embedding-mask'
  - test: test_findings.py::test_finding[dtensor-compiled-second-gradient]
    case: fusion 76bcd05d5a5e
    fault: dtensor-eager-second-gradient
    failure: 'output 0: values on rank 0, off by 1'
  - test: test_findings.py::test_finding[dtensor-compiled-strided-reshape]
    case: fusion 3b156c2ede5f
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_findings.py::test_finding[dtensor-complex-partial-max]
    case: fusion 89a010195c97
    fault: dtensor-complex-partial-max
    failure: 'crashed: with the message of dtensor-complex-partial-max'
  - test: test_findings.py::test_finding[dtensor-declared-strides]
    case: fusion c31bae134c16
    fault: dtensor-declared-strides
    failure: 'output 0: strides (4, 1) on ranks 0, 1'
  - test: test_findings.py::test_finding[dtensor-embedding-on-two-axes]
    case: fusion 3065827bb39d
    fault: dtensor-embedding-on-two-axes
    failure: 'crashed: with the message of dtensor-embedding-on-two-axes'
  - test: test_findings.py::test_finding[dtensor-empty-embedding-shard]
    case: fusion 734cb110c078
    fault: dtensor-empty-embedding-shard
    failure: 'crashed: with the message of dtensor-empty-embedding-shard'
  - test: test_findings.py::test_finding[dtensor-mesh-order]
    case: fusion 570d8a268b21
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, 2, 3, off by 1'
  - test: test_findings.py::test_finding[dtensor-nested-uneven-flatten]
    case: fusion ab956e35e966
    fault: dtensor-nested-uneven-flatten
    failure: 'crashed: with the message of dtensor-nested-uneven-flatten'
  - test: test_findings.py::test_finding[dtensor-padding-kept]
    case: fusion 2473448a4772
    fault: dtensor-padding-kept
    failure: 'output 0: strides (6, 3, 1) on rank 3'
  - test: test_findings.py::test_finding[dtensor-partial-cat-turns-float]
    case: fusion 65f854203b14
    fault: dtensor-partial-cat-turns-float
    failure: 'output 0: dtype float32 on ranks 0, 1, off by 0'
  - test: test_findings.py::test_finding[dtensor-refuses-fft]
    case: fusion e01c0100017b
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_rNc.default does not have a sharding strategy registered.'
  - test: test_findings.py::test_finding[dtensor-refuses-partial-target]
    case: fusion 21734260fee3
    fault: dtensor-refuses-partial-target
    failure: 'refused: dtensor refused: RuntimeError: Can not redistribute from R to P…, redistributing to Partial is for internal use only!'
  - test: test_findings.py::test_finding[dtensor-refuses-reshape]
    case: fusion c5e1758645ae
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: Attempted to flatten unevenly sharded dimension N, which would require resharding the input. Please explicitly redistribute the t'
  - test: test_findings.py::test_finding[dtensor-refuses-rms-norm]
    case: fusion a100ff8ee49d
    fault: dtensor-refuses-rms-norm
    failure: 'refused: dtensor refused: RuntimeError: aten.add_.Scalar: in-place operations that require placement changes are not supported. The operation would change placement from'
  - test: test_findings.py::test_finding[jax-fft-reshard]
    case: fusion 95db512dc62e
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_cNc.default does not have a sharding strategy registered.'
  - test: test_findings.py::test_finding[nvfuser-refuses-reshape]
    case: fusion d1151d6bb39f
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[attention-dp2-tp2-sp-backward-bfloat16]
    case: fusion 96c631f5eee7
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[attention-dp2-tp2-sp-backward-float32]
    case: fusion c17a2177a985
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[attention-dp2-tp2-sp-forward-bfloat16]
    case: fusion 8391d361e416
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[attention-dp2-tp2-sp-forward-float32]
    case: fusion 2fbaaeb90150
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[attention-fsdp2-tp2-sp-backward-bfloat16]
    case: fusion 72741ebd13f4
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[attention-fsdp2-tp2-sp-backward-float32]
    case: fusion efbffe02019a
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[attention-fsdp2-tp2-sp-forward-bfloat16]
    case: fusion 5571dedafb7c
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[attention-fsdp2-tp2-sp-forward-float32]
    case: fusion 8662172eefe8
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[block-dp2-tp2-sp-backward-bfloat16]
    case: fusion 3c226e50618d
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[block-dp2-tp2-sp-backward-float32]
    case: fusion 37760c9cf977
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[block-dp2-tp2-sp-forward-bfloat16]
    case: fusion f24ae4a64344
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[block-dp2-tp2-sp-forward-float32]
    case: fusion 7cc7272444bc
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[block-fsdp2-tp2-sp-backward-bfloat16]
    case: fusion c744514dfde9
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[block-fsdp2-tp2-sp-backward-float32]
    case: fusion 67e0890cab19
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[block-fsdp2-tp2-sp-forward-bfloat16]
    case: fusion cfeaad7b24af
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[block-fsdp2-tp2-sp-forward-float32]
    case: fusion a5e6945993e7
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[column-dp2-tp2-sp-backward-bfloat16]
    case: fusion eebbb008546a
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[column-dp2-tp2-sp-backward-float32]
    case: fusion f94adbb9347e
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[column-dp2-tp2-sp-forward-bfloat16]
    case: fusion 25fd249c81a2
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[column-dp2-tp2-sp-forward-float32]
    case: fusion 56b0b444328f
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[column-fsdp2-tp2-sp-backward-bfloat16]
    case: fusion 89b2e27b030f
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[column-fsdp2-tp2-sp-backward-float32]
    case: fusion c6012f5da474
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[column-fsdp2-tp2-sp-forward-bfloat16]
    case: fusion 180b3ecf8044
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[column-fsdp2-tp2-sp-forward-float32]
    case: fusion 4c93017ef067
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[mlp-dp2-tp2-sp-backward-bfloat16]
    case: fusion 62f2d544fd0d
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[mlp-dp2-tp2-sp-backward-float32]
    case: fusion ecabf7ae9c10
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[mlp-dp2-tp2-sp-forward-bfloat16]
    case: fusion 5a25faf7cbc1
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[mlp-dp2-tp2-sp-forward-float32]
    case: fusion 1aeff040dabb
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[mlp-fsdp2-tp2-sp-backward-bfloat16]
    case: fusion 9bee1d45c777
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[mlp-fsdp2-tp2-sp-backward-float32]
    case: fusion 62aae5b4c352
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[mlp-fsdp2-tp2-sp-forward-bfloat16]
    case: fusion 758a1059db04
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_gemm.py::test_layer[mlp-fsdp2-tp2-sp-forward-float32]
    case: fusion d05db8518072
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_layouts.py::test_reshard[arbitrary-seed18]
    case: fusion 81fedae6ad2c
    fault: dtensor-declared-strides
    failure: 'output 0: strides (16, 8, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[arbitrary-seed22]
    case: fusion ba1d4d704928
    fault: dtensor-mesh-order
    failure: 'output 0: values on rank 1, off by 1'
  - test: test_layouts.py::test_reshard[arbitrary-seed23]
    case: fusion 77d2831e909e
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 2, 3, off by 1.1'
    - 'with sorted_meshes, output 0: strides (24, 4, 1) on ranks 0, 1, 2, 3'
  - test: test_layouts.py::test_reshard[arbitrary-seed25]
    case: fusion ed1a125b4f5d
    fault: dtensor-refuses-partial-target
    failure: 'refused: dtensor refused: RuntimeError: Can not redistribute from R to P…, redistributing to Partial is for internal use only!'
  - test: test_layouts.py::test_reshard[arbitrary-seed30]
    case: fusion 04a45727fc21
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, 2, 3, off by 1.2'
  - test: test_layouts.py::test_reshard[arbitrary-seed32]
    case: fusion bc022d6e3cc9
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, off by 1.6'
  - test: test_layouts.py::test_reshard[arbitrary-seed42]
    case: fusion 8e4ca5636b11
    fault: dtensor-declared-strides
    failure: 'output 0: strides (8, 8, 1) on ranks 0, 2'
  - test: test_layouts.py::test_reshard[arbitrary-seed4]
    case: fusion 337e857e8f19
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, 2, off by 1.1'
  - test: test_layouts.py::test_reshard[arbitrary-seed50]
    case: fusion f3facee7f8a2
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 1, 2, off by 1'
    - 'with sorted_meshes, output 0: strides (18, 2, 1) on ranks 0, 1'
  - test: test_layouts.py::test_reshard[arbitrary-seed63]
    case: fusion cf09c20fb708
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 1, 2, 3, off by 1.3'
    - 'with sorted_meshes, output 0: strides (9, 1, 1) on ranks 1, 2, 3'
  - test: test_layouts.py::test_reshard[arbitrary-seed68]
    case: fusion 425d6fe23d6f
    fault: dtensor-padding-kept
    failure: 'output 0: strides (30, 6, 1) on ranks 0, 2, 3'
  - test: test_layouts.py::test_reshard[arbitrary-seed6]
    case: fusion a0af96e146db
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 1, 3, off by 1.3'
  - test: test_layouts.py::test_reshard[arbitrary-seed74]
    case: fusion 0ad8f660a1b5
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 2, off by 1.3'
    - 'with sorted_meshes, output 0: strides (8, 8, 1) on ranks 0, 2'
  - test: test_layouts.py::test_reshard[arbitrary-seed79]
    case: fusion d169d9f6b3a2
    fault: dtensor-refuses-partial-target
    failure: 'refused: dtensor refused: RuntimeError: Can not redistribute from S… to P…, redistributing to Partial is for internal use only!'
  - test: test_layouts.py::test_reshard[arbitrary-seed7]
    case: fusion 0d13e0fcf0b6
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, 2, 3, off by 1.3'
  - test: test_layouts.py::test_reshard[arbitrary-seed84]
    case: fusion 8f3e83a04f02
    fault: dtensor-refuses-partial-target
    failure: 'refused: dtensor refused: RuntimeError: Can not redistribute from S… to P…, redistributing to Partial is for internal use only!'
  - test: test_layouts.py::test_reshard[arbitrary-seed88]
    case: fusion f36527de0fa5
    fault: dtensor-refuses-partial-target
    failure: 'refused: dtensor refused: RuntimeError: Can not redistribute from S… to P…, redistributing to Partial is for internal use only!'
  - test: test_layouts.py::test_reshard[free_orders-allgather-dim0-any]
    case: fusion 70f2e08f29e3
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.1'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[free_orders-allgather-dim0-gaps]
    case: fusion 307bbf8be84a
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, 2, off by 1.1'
  - test: test_layouts.py::test_reshard[free_orders-allgather-dim1-any]
    case: fusion 276fdb46f701
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.2'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[free_orders-allgather-dim1-gaps]
    case: fusion 84ee7d1a4177
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, 2, off by 1.2'
  - test: test_layouts.py::test_reshard[free_orders-allgather-dim2-any]
    case: fusion 7d6e3c603995
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.2'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[free_orders-allgather-dim2-gaps]
    case: fusion 1763ec7a27be
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, 2, off by 1.2'
  - test: test_layouts.py::test_reshard[free_orders-allreduce-dim0-any]
    case: fusion 253b3efb2738
    fault: dtensor-declared-strides
    failure: 'output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[free_orders-alltoall-dim0-any]
    case: fusion fa773cb5deda
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.4'
    - 'with sorted_meshes, output 0: strides (36, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[free_orders-alltoall-dim0-gaps]
    case: fusion c3b673c62f96
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, 2, off by 1.4'
  - test: test_layouts.py::test_reshard[free_orders-alltoall-dim1-any]
    case: fusion c3557d5b55b9
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.4'
    - 'with sorted_meshes, output 0: strides (36, 4, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[free_orders-alltoall-dim1-gaps]
    case: fusion d3af78753632
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, 2, off by 1.4'
  - test: test_layouts.py::test_reshard[free_orders-alltoall-dim2-any]
    case: fusion 1b90a4083bda
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.3'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[free_orders-alltoall-dim2-gaps]
    case: fusion 79695b7e1f5f
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, 2, off by 1.3'
  - test: test_layouts.py::test_reshard[free_orders-reduce_scatter-dim0-any]
    case: fusion 79cf90f8ec91
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, off by 1.1'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[free_orders-reduce_scatter-dim0-gaps]
    case: fusion 5e2e34de66c8
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, off by 1.1'
  - test: test_layouts.py::test_reshard[free_orders-reduce_scatter-dim1-any]
    case: fusion 8d9bc5e175b1
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, off by 1.2'
    - 'with sorted_meshes, output 0: strides (36, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[free_orders-reduce_scatter-dim1-gaps]
    case: fusion 3c1b599a54f3
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, off by 1.2'
  - test: test_layouts.py::test_reshard[free_orders-reduce_scatter-dim2-any]
    case: fusion 78af7c7eb440
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, off by 1.2'
    - 'with sorted_meshes, output 0: strides (36, 4, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[free_orders-reduce_scatter-dim2-gaps]
    case: fusion be691c6974ae
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, off by 1.2'
  - test: test_layouts.py::test_reshard[grids-x.y-to-_.x]
    case: fusion 2b13f68452ee
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, 2, 3, off by 1.5'
  - test: test_layouts.py::test_reshard[grids-x.y-to-y]
    case: fusion 8037a768e578
    fault: dtensor-padding-kept
    failure: 'output 0: strides (24, 3, 1) on ranks 0, 1, 2, 3'
  - test: test_layouts.py::test_reshard[grids-y.x-to-y]
    case: fusion 5342d4ddb79d
    fault: dtensor-padding-kept
    failure: 'output 0: strides (24, 3, 1) on ranks 0, 1, 2, 3'
  - test: test_layouts.py::test_reshard[grids-yx-to-_.x]
    case: fusion 3d6b3190dd25
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, 2, 3, off by 1.4'
  - test: test_layouts.py::test_reshard[grids-yx-to-y.x]
    case: fusion d5856565db53
    fault: dtensor-padding-kept
    failure: 'output 0: strides (12, 3, 1) on ranks 1, 3'
  - test: test_layouts.py::test_reshard[orders-allgather-dim0-012-to-012]
    case: fusion 1218ae32103d
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, 2, off by 1.1'
  - test: test_layouts.py::test_reshard[orders-allgather-dim0-021-to-012]
    case: fusion a1bf3d265070
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.1'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-allgather-dim0-102-to-012]
    case: fusion 65f760c23834
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.1'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-allgather-dim0-120-to-012]
    case: fusion 3e62dd9b800b
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.1'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-allgather-dim0-201-to-012]
    case: fusion fc02d6ac6f4f
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.1'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-allgather-dim0-210-to-012]
    case: fusion 2cc523b93280
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.1'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-allgather-dim1-012-to-012]
    case: fusion 9f393edf12cd
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, 2, off by 1.2'
  - test: test_layouts.py::test_reshard[orders-allgather-dim1-021-to-012]
    case: fusion 31eac14201a9
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.2'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-allgather-dim1-102-to-012]
    case: fusion de28abd053e7
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.2'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-allgather-dim1-120-to-012]
    case: fusion 8bf600d1ae06
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.2'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-allgather-dim1-201-to-012]
    case: fusion b15ce9f93c28
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.2'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-allgather-dim1-210-to-012]
    case: fusion 18ad14e36c10
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.2'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-allgather-dim2-012-to-012]
    case: fusion 0c12935527b1
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, 2, off by 1.2'
  - test: test_layouts.py::test_reshard[orders-allgather-dim2-021-to-012]
    case: fusion d3d6ce0e824c
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.2'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-allgather-dim2-102-to-012]
    case: fusion eb21be10c4fe
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.2'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-allgather-dim2-120-to-012]
    case: fusion 1354d4c4c17a
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.2'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-allgather-dim2-201-to-012]
    case: fusion 8658ca684a71
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.2'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-allgather-dim2-210-to-012]
    case: fusion 048db3f8a65d
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.2'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-allreduce-dim0-021-to-012]
    case: fusion 89dd0533710f
    fault: dtensor-declared-strides
    failure: 'output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-allreduce-dim0-102-to-012]
    case: fusion 335e1eeaf377
    fault: dtensor-declared-strides
    failure: 'output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-allreduce-dim0-120-to-012]
    case: fusion 5d0a07051ac5
    fault: dtensor-declared-strides
    failure: 'output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-allreduce-dim0-201-to-012]
    case: fusion 5e638edf15cd
    fault: dtensor-declared-strides
    failure: 'output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-allreduce-dim0-210-to-012]
    case: fusion 8dccbb79bd5e
    fault: dtensor-declared-strides
    failure: 'output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-012-to-012]
    case: fusion edc99f89313e
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, 2, off by 1.4'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-021-to-012]
    case: fusion 2d0ae8faee8f
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.4'
    - 'with sorted_meshes, output 0: strides (36, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-102-to-012]
    case: fusion 18f6fb80b5a4
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.4'
    - 'with sorted_meshes, output 0: strides (36, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-120-to-012]
    case: fusion 4fdd671ef2ee
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.4'
    - 'with sorted_meshes, output 0: strides (36, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-201-to-012]
    case: fusion 20d4d7c4ac07
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.4'
    - 'with sorted_meshes, output 0: strides (36, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-210-to-012]
    case: fusion 61252b9f4180
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.4'
    - 'with sorted_meshes, output 0: strides (36, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-012-to-012]
    case: fusion 76008a857ffe
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, 2, off by 1.4'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-021-to-012]
    case: fusion bfacef37c661
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.4'
    - 'with sorted_meshes, output 0: strides (36, 4, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-102-to-012]
    case: fusion 5334b6cd1dc8
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.4'
    - 'with sorted_meshes, output 0: strides (36, 4, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-120-to-012]
    case: fusion 2f3c6a74eb5f
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.4'
    - 'with sorted_meshes, output 0: strides (36, 4, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-201-to-012]
    case: fusion b656737307cd
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.4'
    - 'with sorted_meshes, output 0: strides (36, 4, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-210-to-012]
    case: fusion 717c039ad3f1
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.4'
    - 'with sorted_meshes, output 0: strides (36, 4, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-012-to-012]
    case: fusion e841a6dd8eb2
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, 2, off by 1.3'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-021-to-012]
    case: fusion 1d19a71aa687
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.3'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-102-to-012]
    case: fusion 1092cf74d1ed
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.3'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-120-to-012]
    case: fusion 72210b230fdc
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.3'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-201-to-012]
    case: fusion 6341ca910b13
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.3'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-210-to-012]
    case: fusion b537df99f1b7
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, 2, off by 1.3'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-reduce_scatter-dim0-012-to-012]
    case: fusion 78dc864dcaf5
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, off by 1.1'
  - test: test_layouts.py::test_reshard[orders-reduce_scatter-dim0-021-to-012]
    case: fusion 5ab076fde302
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, off by 1.1'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-reduce_scatter-dim0-102-to-012]
    case: fusion b2eb9b6f99c5
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, off by 1.1'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-reduce_scatter-dim0-120-to-012]
    case: fusion d39b983f60f0
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, off by 1.1'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-reduce_scatter-dim0-201-to-012]
    case: fusion 03e2ca8432c3
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, off by 1.1'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-reduce_scatter-dim0-210-to-012]
    case: fusion fb14fba4af97
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, off by 1.1'
    - 'with sorted_meshes, output 0: strides (108, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-reduce_scatter-dim1-012-to-012]
    case: fusion 39e36b32cf62
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, off by 1.2'
  - test: test_layouts.py::test_reshard[orders-reduce_scatter-dim1-021-to-012]
    case: fusion 096cf1eccc1f
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, off by 1.2'
    - 'with sorted_meshes, output 0: strides (36, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-reduce_scatter-dim1-102-to-012]
    case: fusion 3fd0cdf5049a
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, off by 1.2'
    - 'with sorted_meshes, output 0: strides (36, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-reduce_scatter-dim1-120-to-012]
    case: fusion 488fb0562861
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, off by 1.2'
    - 'with sorted_meshes, output 0: strides (36, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-reduce_scatter-dim1-201-to-012]
    case: fusion e125a08d4853
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, off by 1.2'
    - 'with sorted_meshes, output 0: strides (36, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-reduce_scatter-dim1-210-to-012]
    case: fusion a9c691e851b8
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, off by 1.2'
    - 'with sorted_meshes, output 0: strides (36, 12, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-reduce_scatter-dim2-012-to-012]
    case: fusion f255c207545e
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, off by 1.2'
  - test: test_layouts.py::test_reshard[orders-reduce_scatter-dim2-021-to-012]
    case: fusion ae907c96e9d2
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, off by 1.2'
    - 'with sorted_meshes, output 0: strides (36, 4, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-reduce_scatter-dim2-102-to-012]
    case: fusion a7719f486395
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, off by 1.2'
    - 'with sorted_meshes, output 0: strides (36, 4, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-reduce_scatter-dim2-120-to-012]
    case: fusion 259ee53e2eba
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, off by 1.2'
    - 'with sorted_meshes, output 0: strides (36, 4, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-reduce_scatter-dim2-201-to-012]
    case: fusion cb9e58a65ab8
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, off by 1.2'
    - 'with sorted_meshes, output 0: strides (36, 4, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[orders-reduce_scatter-dim2-210-to-012]
    case: fusion ce028bde9203
    fault: dtensor-mesh-order
    failure:
    - 'output 0: values on ranks 0, 1, off by 1.2'
    - 'with sorted_meshes, output 0: strides (36, 4, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[uneven-allgather-dim1-2x1x5]
    case: fusion ba2894835a3a
    fault: dtensor-padding-kept
    failure: 'output 0: strides (20, 5, 1) on ranks 0, 1, 2, 3'
  - test: test_layouts.py::test_reshard[uneven-allgather-dim1-5x7x3]
    case: fusion e5f6e90fd1dc
    fault: dtensor-padding-kept
    failure: 'output 0: strides (24, 3, 1) on ranks 0, 1, 2, 3'
  - test: test_layouts.py::test_reshard[uneven-allgather-dim2-2x1x5]
    case: fusion a1133be5c177
    fault: dtensor-padding-kept
    failure: 'output 0: strides (8, 8, 1) on ranks 0, 1, 2, 3'
  - test: test_layouts.py::test_reshard[uneven-allgather-dim2-5x7x3]
    case: fusion a30a9a53d4c5
    fault: dtensor-padding-kept
    failure: 'output 0: strides (28, 4, 1) on ranks 0, 1, 2, 3'
  - test: test_layouts.py::test_reshard[uneven-alltoall-dim0-5x7x3]
    case: fusion 8b41de1f3164
    fault: dtensor-padding-kept
    failure: 'output 0: strides (6, 3, 1) on rank 3'
  - test: test_layouts.py::test_reshard[uneven-alltoall-dim1-2x1x5]
    case: fusion ea49ed8024d6
    fault: dtensor-padding-kept
    failure: 'output 0: strides (8, 2, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[uneven-alltoall-dim1-5x7x3]
    case: fusion 9a7345507197
    fault: dtensor-padding-kept
    failure: 'output 0: strides (8, 1, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[uneven-alltoall-dim2-5x7x3]
    case: fusion d779cf71cbea
    fault: dtensor-padding-kept
    failure: 'output 0: strides (28, 4, 1) on ranks 0, 1, 2'
  - test: test_layouts.py::test_reshard[uneven-reduce_scatter-dim1-5x7x3]
    case: fusion d338e75c1e01
    fault: dtensor-padding-kept
    failure: 'output 0: strides (6, 3, 1) on rank 3'
  - test: test_layouts.py::test_reshard[uneven-reduce_scatter-dim2-2x1x5]
    case: fusion 31713171e5f6
    fault: dtensor-padding-kept
    failure: 'output 0: strides (2, 2, 1) on rank 2'
  - test: test_ops.py::test_op[matmul-torch.bfloat16]
    case: fusion 7e0aca95e8c9
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: Attempted to flatten unevenly sharded dimension N, which would require resharding the input. Please explicitly redistribute the t'
  - test: test_ops.py::test_op[matmul-torch.float32]
    case: fusion 8e983a8fc0e7
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: Attempted to flatten unevenly sharded dimension N, which would require resharding the input. Please explicitly redistribute the t'
  - test: test_ops.py::test_op[matmul-torch.int64]
    case: fusion 389369b20cec
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: Attempted to flatten unevenly sharded dimension N, which would require resharding the input. Please explicitly redistribute the t'
  - test: test_ops.py::test_op[reshape-torch.bfloat16]
    case: fusion 8dbfbdb152c6
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: Attempted to flatten unevenly sharded dimension N, which would require resharding the input. Please explicitly redistribute the t'
  - test: test_ops.py::test_op[reshape-torch.float32]
    case: fusion 4a4ea9bae573
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: Attempted to flatten unevenly sharded dimension N, which would require resharding the input. Please explicitly redistribute the t'
  - test: test_ops.py::test_op[reshape-torch.int64]
    case: fusion ab735d1ea5f1
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: Attempted to flatten unevenly sharded dimension N, which would require resharding the input. Please explicitly redistribute the t'
  - test: test_pencil.py::test_derivative_along_x
    case: fusion cab986db5756
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_rNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[derivative-gradient-1x4]
    case: fusion 5968fbb6181e
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_rNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[derivative-gradient-2x2-permuted]
    case: fusion 3d245e3e256e
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_rNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[derivative-gradient-2x2]
    case: fusion 905020d5a868
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_rNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[derivative-gradient-4x1]
    case: fusion d5f3f60442fd
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_rNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[fft-1x4]
    case: fusion 770d706c361b
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_cNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[fft-2x2-permuted]
    case: fusion b4a5784a015f
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_cNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[fft-2x2]
    case: fusion b39ae17c86a0
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_cNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[fft-4x1]
    case: fusion 334838a40537
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_cNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[fft-gradient-1x4]
    case: fusion c2a46c8c228b
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_cNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[fft-gradient-2x2-permuted]
    case: fusion 79c9f1069486
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_cNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[fft-gradient-2x2]
    case: fusion 72577d9bb3db
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_cNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[fft-gradient-4x1]
    case: fusion 8d8bdc6a888d
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_cNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[ifft-prime-1x4]
    case: fusion 0cc5c32ea887
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_cNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[ifft-prime-2x2-permuted]
    case: fusion 19dc399ae270
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_cNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[ifft-prime-2x2]
    case: fusion d93e90769971
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_cNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[ifft-prime-4x1]
    case: fusion bddf5bc8fbab
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_cNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[irfft-odd-1x4]
    case: fusion ed65e465618a
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_cNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[irfft-odd-2x2-permuted]
    case: fusion 94864ace233b
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_cNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[irfft-odd-2x2]
    case: fusion ac85af148088
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_cNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[irfft-odd-4x1]
    case: fusion da6f1088d417
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_cNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[rfft-1x4]
    case: fusion c8db8f31c987
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_rNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[rfft-2x2-permuted]
    case: fusion 308ceba30e64
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_rNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[rfft-2x2]
    case: fusion 4e3708ac8466
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_rNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[rfft-4x1]
    case: fusion 29d0772bc2b0
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_rNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[round-trip-empty-shards-1x4]
    case: fusion 0a38c05a8ba8
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_cNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[round-trip-empty-shards-2x2-permuted]
    case: fusion 3bdb18c46f7e
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_cNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[round-trip-empty-shards-2x2]
    case: fusion fa8ed6e72fff
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_cNc.default does not have a sharding strategy registered.'
  - test: test_pencil.py::test_pencil[round-trip-empty-shards-4x1]
    case: fusion 5dc6c81c6740
    fault: dtensor-refuses-fft
    failure: 'refused: dtensor refused: NotImplementedError: Operator aten._fft_cNc.default does not have a sharding strategy registered.'
  - test: test_pipeline.py::test_two_stages[gather-10-to-10-dim0-no_reorder]
    case: fusion 89be67573e88, without ReorderShardedAxisPass
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, off by 1.4'
  - test: test_pipeline.py::test_two_stages[gather-10-to-10-dim0-reorder]
    case: fusion 89be67573e88
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, off by 1.4'
  - test: test_pipeline.py::test_two_stages[gather-10-to-10-dim1-no_reorder]
    case: fusion 33412f7628a0, without ReorderShardedAxisPass
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, off by 1.4'
  - test: test_pipeline.py::test_two_stages[gather-10-to-10-dim1-reorder]
    case: fusion 33412f7628a0
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, off by 1.4'
  - test: test_pipeline.py::test_two_stages[gather-102-to-102-dim0-no_reorder]
    case: fusion 58c635d9814d, without ReorderShardedAxisPass
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, 2, off by 0.96'
  - test: test_pipeline.py::test_two_stages[gather-102-to-102-dim0-reorder]
    case: fusion 58c635d9814d
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, 2, off by 0.96'
  - test: test_pipeline.py::test_two_stages[gather-102-to-102-dim1-no_reorder]
    case: fusion 2777b68d2da5, without ReorderShardedAxisPass
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, 2, off by 1'
  - test: test_pipeline.py::test_two_stages[gather-102-to-102-dim1-reorder]
    case: fusion 2777b68d2da5
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, 2, off by 1'
  - test: test_pipeline.py::test_two_stages[reduce_scatter-10-to-10-dim0-no_reorder]
    case: fusion 4ab074215184, without ReorderShardedAxisPass
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, off by 1'
  - test: test_pipeline.py::test_two_stages[reduce_scatter-10-to-10-dim0-reorder]
    case: fusion 4ab074215184
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, off by 1'
  - test: test_pipeline.py::test_two_stages[reduce_scatter-10-to-10-dim1-no_reorder]
    case: fusion 296389a310ef, without ReorderShardedAxisPass
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, off by 1.9'
  - test: test_pipeline.py::test_two_stages[reduce_scatter-10-to-10-dim1-reorder]
    case: fusion 296389a310ef
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, off by 1.9'
  - test: test_pipeline.py::test_two_stages[reduce_scatter-102-to-102-dim0-no_reorder]
    case: fusion 30c86c3d7c72, without ReorderShardedAxisPass
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, off by 0.57'
  - test: test_pipeline.py::test_two_stages[reduce_scatter-102-to-102-dim0-reorder]
    case: fusion 30c86c3d7c72
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, off by 0.57'
  - test: test_pipeline.py::test_two_stages[reduce_scatter-102-to-102-dim1-no_reorder]
    case: fusion 6d2f5f3af753, without ReorderShardedAxisPass
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, off by 1'
  - test: test_pipeline.py::test_two_stages[reduce_scatter-102-to-102-dim1-reorder]
    case: fusion 6d2f5f3af753
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, off by 1'
  - test: test_shipped_faults.py::test_scenario[inner_axis_gather]
    case: fusion edb1652ca7f2
    fault: dtensor-declared-strides
    failure: 'output 0: strides (12, 1) on ranks 0, 1, 2, 3'
  - test: test_shipped_faults.py::test_scenario[reshape_across_shards]
    case: fusion 64312309f313
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor refused: RuntimeError: …'
  - test: test_shipped_faults.py::test_scenario[reversed_mesh]
    case: fusion d6746c864fa6
    fault: dtensor-mesh-order
    failure: 'output 0: values on ranks 0, 1, 2, 3, off by 1.6'
  - test: test_shipped_faults.py::test_scenario[scalar_after_sum]
    case: fusion 92f446b31691
    fault: dtensor-scalar-on-every-term
    failure: 'output 0: values on ranks 0, 1, 2, 3, off by 2.8'
  - test: test_transformer_ops.py::test_op[attention-sequence-uneven-with-gradient]
    case: fusion e0cf81c635c5
    fault: dtensor-padding-kept
    failure:
    - 'output 2: strides (16, 8, 4, 1) on ranks 0, 1, 2'
    - 'output 3: strides (16, 8, 4, 1) on rank 2'
  - test: test_transformer_ops.py::test_op[embedding-rows-uneven-with-gradient]
    case: fusion 0caf50b7618b
    fault: dtensor-empty-embedding-shard
    failure: 'crashed: with the message of dtensor-empty-embedding-shard'
  - test: test_transformer_ops.py::test_op[layer_norm-uneven-with-gradient]
    case: fusion 0372f079f266
    fault: dtensor-layer-norm-sharded-weight
    failure: 'crashed: with the message of dtensor-layer-norm-sharded-weight'
  - test: test_transformer_ops.py::test_op[rms_norm-even]
    case: fusion 6f66d06799bf
    fault: dtensor-refuses-rms-norm
    failure: 'refused: dtensor refused: RuntimeError: aten.add_.Scalar: in-place operations that require placement changes are not supported. The operation would change placement from'
