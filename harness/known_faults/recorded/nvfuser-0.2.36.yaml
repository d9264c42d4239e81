# Written by ci/record-known-faults. Do not edit.
version: 2
recorded:
- executor: nvfuser
  backend: sim
  release: 0.2.36+git7e04d26
  cases:
  - test: test_findings.py::test_finding[dtensor-compiled-embedding-mask]
    case: fusion f4f91e0e9914
    fault: nvfuser-sharded-vocabulary
    failure: 'plan: missing-communication: operand 1 of embedding'
  - test: test_findings.py::test_finding[dtensor-compiled-strided-reshape]
    case: fusion 3b156c2ede5f
    fault: nvfuser-refuses-reshape
    failure: 'refused: nvFuser refuses: propagation.cpp: Expected id == transform->as<Merge>…->outer… . Expected the sharding to be on the outer reshaped id.'
  - test: test_findings.py::test_finding[dtensor-embedding-on-two-axes]
    case: fusion 3065827bb39d
    fault: nvfuser-refuses-two-axes-on-a-dim
    failure: 'refused: nvFuser refuses: utils.cpp: Expected split->outer… == id . Currently, we don''t support DID on inner splits: Outer split: iSN… by factor N -> ideviceIdx.yN…, iSN'
  - test: test_findings.py::test_finding[nvfuser-alltoall-layout]
    case: fusion a1f73f094af4
    fault: nvfuser-alltoall-layout
    failure: 'plan: send-buffer-layout: alltoall from mesh [0, 1, 2, 3]  spec (x, -) to mesh [0, 1, 2, 3]  spec (-, x)'
  - test: test_findings.py::test_finding[nvfuser-buffer-orders]
    case: fusion cb44be5486aa
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [0, 1, 2, 3]  spec (x, -, -) to mesh [0, 1, 2, 3]  spec (-, -, -)'
  - test: test_findings.py::test_finding[nvfuser-cast-drops-sharding]
    case: fusion 53a671f64fbd
    fault: nvfuser-cast-drops-sharding
    failure: 'plan: sharding: output 0'
  - test: test_findings.py::test_finding[nvfuser-gather-shape]
    case: fusion b2adad84b11a
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [0, 1]  spec (x, -) to mesh [0]  spec (-, -)'
  - test: test_findings.py::test_finding[nvfuser-matmul-with-itself]
    case: fusion 8e6fa9d059f5
    fault: nvfuser-matmul-with-itself
    failure: 'plan: missing-communication: operand 1 of matmul'
  - test: test_findings.py::test_finding[nvfuser-output-allocation-lost]
    case: fusion 32080d6239a3
    fault: nvfuser-output-allocation-lost
    failure: 'plan: allocation: output 0'
  - test: test_findings.py::test_finding[nvfuser-reduce-off-mesh]
    case: fusion 18991abe47e4
    fault: nvfuser-reduce-off-mesh
    failure: 'plan: reduce-identity: reduce from mesh [0, 1]  spec (x, -) to mesh [2]  spec (-)'
  - test: test_findings.py::test_finding[nvfuser-refuses-empty]
    case: fusion 8b3109131ee9
    fault: nvfuser-refuses-empty
    failure: 'refused: nvFuser refuses: Expected !… . Cannot have some TensorViews with device mesh and some without.'
  - test: test_findings.py::test_finding[nvfuser-refuses-reshape]
    case: fusion d1151d6bb39f
    fault: nvfuser-refuses-reshape
    failure: 'refused: nvFuser refuses: propagation.cpp: Expected id == transform->as<Merge>…->outer… . Expected the sharding to be on the outer reshaped id.'
  - test: test_findings.py::test_finding[nvfuser-refuses-resized-axis]
    case: fusion b8934c6c9ffd
    fault: nvfuser-refuses-resized-axis
    failure: 'refused: nvFuser refuses: resharding.cpp: Unexpected transform: Resize: iSN…rf by N and N -> ideviceIdx.xN…rf'
  - test: test_findings.py::test_finding[nvfuser-refuses-two-axes-on-a-dim]
    case: fusion 8efd83bfaa73
    fault: nvfuser-refuses-two-axes-on-a-dim
    failure: 'refused: nvFuser refuses: utils.cpp: Expected split->outer… == id . Currently, we don''t support DID on inner splits: Outer split: iSN… by factor N -> ideviceIdx.yN…, iSN'
  - test: test_findings.py::test_finding[nvfuser-refuses-two-changes]
    case: fusion 94ad6fddb1e2
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_findings.py::test_finding[nvfuser-repeat-drops-sharding]
    case: fusion 71e8053566a2
    fault: nvfuser-repeat-drops-sharding
    failure: 'plan: sharding: output 0'
  - test: test_findings.py::test_finding[nvfuser-sharded-vocabulary]
    case: fusion a97339ad961d
    fault: nvfuser-sharded-vocabulary
    failure: 'plan: missing-communication: operand 1 of embedding'
  - test: test_findings.py::test_finding[nvfuser-teams-along-x]
    case: fusion 0b9677582356
    fault: nvfuser-teams-along-x
    failure:
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -) to mesh [[0, 1], [2, 3]]  spec (-, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -) to mesh [[0, 1], [2, 3]]  spec (-, -)'
  - test: test_findings.py::test_finding[nvfuser-unit-linear-crash]
    case: fusion ec79d49af99a
    fault: nvfuser-unit-linear-crash
    failure: 'crashed: with the message of nvfuser-unit-linear-crash'
  - test: test_findings.py::test_finding[nvfuser-unreduced-terms]
    case: fusion 946c883ae6aa
    fault: nvfuser-unreduced-terms
    failure: 'plan: unreduced-terms: allreduce from mesh [0, 1, 2, 3]  spec (x, -) to mesh [0, 1, 2, 3]  spec ()'
  - test: test_gemm.py::test_layer[attention-dp2-fsdp2-tp2-backward-bfloat16]
    case: fusion 708ea56b92a2
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[attention-dp2-fsdp2-tp2-backward-float32]
    case: fusion 67e11e29e443
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[attention-dp2-fsdp2-tp2-forward-bfloat16]
    case: fusion b84c1e51c353
    fault: nvfuser-refuses-two-axes-on-a-dim
    failure: 'refused: nvFuser refuses: utils.cpp: Expected split->outer… == id . Currently, we don''t support DID on inner splits: Outer split: iSN… by factor N -> ideviceIdx.zN…, iSN'
  - test: test_gemm.py::test_layer[attention-dp2-fsdp2-tp2-forward-float32]
    case: fusion 8f2d4d1842b0
    fault: nvfuser-refuses-two-axes-on-a-dim
    failure: 'refused: nvFuser refuses: utils.cpp: Expected split->outer… == id . Currently, we don''t support DID on inner splits: Outer split: iSN… by factor N -> ideviceIdx.zN…, iSN'
  - test: test_gemm.py::test_layer[attention-dp2-fsdp2-tp2-sp-backward-bfloat16]
    case: fusion 75cd3fb6df26
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[attention-dp2-fsdp2-tp2-sp-backward-float32]
    case: fusion 4f595e3ea7d5
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[attention-dp2-fsdp2-tp2-sp-forward-bfloat16]
    case: fusion d19fee62d8c7
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[attention-dp2-fsdp2-tp2-sp-forward-float32]
    case: fusion bdd668941e8f
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[attention-dp2-tp2-backward-bfloat16]
    case: fusion 0542d47f2dda
    fault:
    - nvfuser-teams-along-x
    - nvfuser-unreduced-terms
    failure:
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
  - test: test_gemm.py::test_layer[attention-dp2-tp2-backward-float32]
    case: fusion ec580dbf3677
    fault:
    - nvfuser-teams-along-x
    - nvfuser-unreduced-terms
    failure:
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
  - test: test_gemm.py::test_layer[attention-dp2-tp2-sp-backward-bfloat16]
    case: fusion 96c631f5eee7
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[attention-dp2-tp2-sp-backward-float32]
    case: fusion c17a2177a985
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[attention-fsdp2-tp2-backward-bfloat16]
    case: fusion 08424c8090b3
    fault:
    - nvfuser-alltoall-layout
    - nvfuser-unreduced-terms
    - nvfuser-teams-along-x
    failure:
    - 'plan: send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
  - test: test_gemm.py::test_layer[attention-fsdp2-tp2-backward-float32]
    case: fusion 2c25267901d7
    fault:
    - nvfuser-alltoall-layout
    - nvfuser-unreduced-terms
    - nvfuser-teams-along-x
    failure:
    - 'plan: send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
  - test: test_gemm.py::test_layer[attention-fsdp2-tp2-forward-bfloat16]
    case: fusion f046565ad36b
    fault:
    - nvfuser-alltoall-layout
    - nvfuser-teams-along-x
    failure:
    - 'plan: send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
  - test: test_gemm.py::test_layer[attention-fsdp2-tp2-forward-float32]
    case: fusion c5ee6bb4b206
    fault:
    - nvfuser-alltoall-layout
    - nvfuser-teams-along-x
    failure:
    - 'plan: send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
  - test: test_gemm.py::test_layer[attention-fsdp2-tp2-sp-backward-bfloat16]
    case: fusion 72741ebd13f4
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[attention-fsdp2-tp2-sp-backward-float32]
    case: fusion efbffe02019a
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[attention-fsdp2-tp2-sp-forward-bfloat16]
    case: fusion 5571dedafb7c
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[attention-fsdp2-tp2-sp-forward-float32]
    case: fusion 8662172eefe8
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[block-dp2-fsdp2-tp2-backward-bfloat16]
    case: fusion c5c4c1ceff84
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[block-dp2-fsdp2-tp2-backward-float32]
    case: fusion 6b72e8ca10ad
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[block-dp2-fsdp2-tp2-forward-bfloat16]
    case: fusion 9a8840e2231b
    fault: nvfuser-refuses-two-axes-on-a-dim
    failure: 'refused: nvFuser refuses: utils.cpp: Expected split->outer… == id . Currently, we don''t support DID on inner splits: Outer split: iSN… by factor N -> ideviceIdx.zN…, iSN'
  - test: test_gemm.py::test_layer[block-dp2-fsdp2-tp2-forward-float32]
    case: fusion 0a80137c6928
    fault: nvfuser-refuses-two-axes-on-a-dim
    failure: 'refused: nvFuser refuses: utils.cpp: Expected split->outer… == id . Currently, we don''t support DID on inner splits: Outer split: iSN… by factor N -> ideviceIdx.zN…, iSN'
  - test: test_gemm.py::test_layer[block-dp2-fsdp2-tp2-sp-backward-bfloat16]
    case: fusion 2ac2d93b118f
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[block-dp2-fsdp2-tp2-sp-backward-float32]
    case: fusion 8e30a8e36563
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[block-dp2-fsdp2-tp2-sp-forward-bfloat16]
    case: fusion 807f44b4b1bf
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[block-dp2-fsdp2-tp2-sp-forward-float32]
    case: fusion 00c179bd1dc5
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[block-dp2-tp2-backward-bfloat16]
    case: fusion bd492adec73d
    fault:
    - nvfuser-teams-along-x
    - nvfuser-unreduced-terms
    failure:
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
  - test: test_gemm.py::test_layer[block-dp2-tp2-backward-float32]
    case: fusion 8af5dad6939d
    fault:
    - nvfuser-teams-along-x
    - nvfuser-unreduced-terms
    failure:
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
  - test: test_gemm.py::test_layer[block-dp2-tp2-sp-backward-bfloat16]
    case: fusion 3c226e50618d
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[block-dp2-tp2-sp-backward-float32]
    case: fusion 37760c9cf977
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[block-fsdp2-tp2-backward-bfloat16]
    case: fusion 890ad1ca8dae
    fault:
    - nvfuser-alltoall-layout
    - nvfuser-unreduced-terms
    - nvfuser-teams-along-x
    failure:
    - 'plan: receive-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (-, -, y) to mesh [[0, 1], [2, 3]]  spec (y, -, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (-, -, y) to mesh [[0, 1], [2, 3]]  spec (y, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'plan: send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
  - test: test_gemm.py::test_layer[block-fsdp2-tp2-backward-float32]
    case: fusion c76b91d3e76f
    fault:
    - nvfuser-alltoall-layout
    - nvfuser-unreduced-terms
    - nvfuser-teams-along-x
    failure:
    - 'plan: receive-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (-, -, y) to mesh [[0, 1], [2, 3]]  spec (y, -, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (-, -, y) to mesh [[0, 1], [2, 3]]  spec (y, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'plan: send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
  - test: test_gemm.py::test_layer[block-fsdp2-tp2-forward-bfloat16]
    case: fusion a7cfcb0f03eb
    fault:
    - nvfuser-alltoall-layout
    - nvfuser-teams-along-x
    failure:
    - 'plan: receive-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (-, -, y) to mesh [[0, 1], [2, 3]]  spec (y, -, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (-, -, y) to mesh [[0, 1], [2, 3]]  spec (y, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'plan: send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
  - test: test_gemm.py::test_layer[block-fsdp2-tp2-forward-float32]
    case: fusion 5949857d1dfb
    fault:
    - nvfuser-alltoall-layout
    - nvfuser-teams-along-x
    failure:
    - 'plan: receive-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (-, -, y) to mesh [[0, 1], [2, 3]]  spec (y, -, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (-, -, y) to mesh [[0, 1], [2, 3]]  spec (y, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'plan: send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
  - test: test_gemm.py::test_layer[block-fsdp2-tp2-sp-backward-bfloat16]
    case: fusion c744514dfde9
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[block-fsdp2-tp2-sp-backward-float32]
    case: fusion 67e0890cab19
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[block-fsdp2-tp2-sp-forward-bfloat16]
    case: fusion cfeaad7b24af
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[block-fsdp2-tp2-sp-forward-float32]
    case: fusion a5e6945993e7
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[block-pp2-fsdp2-tp2-backward-bfloat16]
    case: fusion 1747becb59af
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[block-pp2-fsdp2-tp2-backward-float32]
    case: fusion e5745db46f6e
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[block-pp2-fsdp2-tp2-forward-bfloat16]
    case: fusion 71ceed5fb06c
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[block-pp2-fsdp2-tp2-forward-float32]
    case: fusion 636ce3a87c83
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[block-pp2-fsdp2-tp2-sp-backward-bfloat16]
    case: fusion e25a946fd790
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[block-pp2-fsdp2-tp2-sp-backward-float32]
    case: fusion 054eef91fde0
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[block-pp2-fsdp2-tp2-sp-forward-bfloat16]
    case: fusion a7d0c8e96c52
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[block-pp2-fsdp2-tp2-sp-forward-float32]
    case: fusion 49dd157ec644
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[block-pp2-tp2-sp-backward-bfloat16]
    case: fusion 7278b620efa3
    fault: nvfuser-unreduced-terms
    failure:
    - 'plan: unreduced-terms: allreduce from mesh [0, 1]  spec (-, x, -) to mesh [0, 1]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [0, 1]  spec (-, x, -) to mesh [0, 1]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [0, 1]  spec (-, x, -) to mesh [0, 1]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [0, 1]  spec (-, x, -) to mesh [0, 1]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [0, 1]  spec (-, x, -) to mesh [0, 1]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [2, 3]  spec (-, x, -) to mesh [2, 3]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [2, 3]  spec (-, x, -) to mesh [2, 3]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [2, 3]  spec (-, x, -) to mesh [2, 3]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [2, 3]  spec (-, x, -) to mesh [2, 3]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [2, 3]  spec (-, x, -) to mesh [2, 3]  spec (-)'
  - test: test_gemm.py::test_layer[block-pp2-tp2-sp-backward-float32]
    case: fusion 2a70fc2f02ed
    fault: nvfuser-unreduced-terms
    failure:
    - 'plan: unreduced-terms: allreduce from mesh [0, 1]  spec (-, x, -) to mesh [0, 1]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [0, 1]  spec (-, x, -) to mesh [0, 1]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [0, 1]  spec (-, x, -) to mesh [0, 1]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [0, 1]  spec (-, x, -) to mesh [0, 1]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [0, 1]  spec (-, x, -) to mesh [0, 1]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [2, 3]  spec (-, x, -) to mesh [2, 3]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [2, 3]  spec (-, x, -) to mesh [2, 3]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [2, 3]  spec (-, x, -) to mesh [2, 3]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [2, 3]  spec (-, x, -) to mesh [2, 3]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [2, 3]  spec (-, x, -) to mesh [2, 3]  spec (-)'
  - test: test_gemm.py::test_layer[column-dp2-fsdp2-tp2-backward-bfloat16]
    case: fusion f06aa7e88fc1
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[column-dp2-fsdp2-tp2-backward-float32]
    case: fusion d003710750f8
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[column-dp2-fsdp2-tp2-forward-bfloat16]
    case: fusion d0541fa01a61
    fault: nvfuser-refuses-two-axes-on-a-dim
    failure: 'refused: nvFuser refuses: utils.cpp: Expected split->outer… == id . Currently, we don''t support DID on inner splits: Outer split: iSN… by factor N -> ideviceIdx.zN…, iSN'
  - test: test_gemm.py::test_layer[column-dp2-fsdp2-tp2-forward-float32]
    case: fusion 13ad143c5c49
    fault: nvfuser-refuses-two-axes-on-a-dim
    failure: 'refused: nvFuser refuses: utils.cpp: Expected split->outer… == id . Currently, we don''t support DID on inner splits: Outer split: iSN… by factor N -> ideviceIdx.zN…, iSN'
  - test: test_gemm.py::test_layer[column-dp2-fsdp2-tp2-sp-backward-bfloat16]
    case: fusion 81f8d18ec30c
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[column-dp2-fsdp2-tp2-sp-backward-float32]
    case: fusion 04374b5fbba0
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[column-dp2-fsdp2-tp2-sp-forward-bfloat16]
    case: fusion bea77b7875ed
    fault: nvfuser-refuses-two-axes-on-a-dim
    failure: 'refused: nvFuser refuses: utils.cpp: Expected split->outer… == id . Currently, we don''t support DID on inner splits: Outer split: iSN… by factor N -> ideviceIdx.zN…, iSN'
  - test: test_gemm.py::test_layer[column-dp2-fsdp2-tp2-sp-forward-float32]
    case: fusion 7308ed8d9428
    fault: nvfuser-refuses-two-axes-on-a-dim
    failure: 'refused: nvFuser refuses: utils.cpp: Expected split->outer… == id . Currently, we don''t support DID on inner splits: Outer split: iSN… by factor N -> ideviceIdx.zN…, iSN'
  - test: test_gemm.py::test_layer[column-dp2-tp2-backward-bfloat16]
    case: fusion a54b32879b2d
    fault:
    - nvfuser-teams-along-x
    - nvfuser-unreduced-terms
    failure:
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
  - test: test_gemm.py::test_layer[column-dp2-tp2-backward-float32]
    case: fusion 6816c369210e
    fault:
    - nvfuser-teams-along-x
    - nvfuser-unreduced-terms
    failure:
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
  - test: test_gemm.py::test_layer[column-dp2-tp2-sp-backward-bfloat16]
    case: fusion eebbb008546a
    fault:
    - nvfuser-teams-along-x
    - nvfuser-unreduced-terms
    failure:
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
  - test: test_gemm.py::test_layer[column-dp2-tp2-sp-backward-float32]
    case: fusion f94adbb9347e
    fault:
    - nvfuser-teams-along-x
    - nvfuser-unreduced-terms
    failure:
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
  - test: test_gemm.py::test_layer[column-fsdp2-tp2-backward-bfloat16]
    case: fusion cb3750802d34
    fault:
    - nvfuser-teams-along-x
    - nvfuser-unreduced-terms
    failure:
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
  - test: test_gemm.py::test_layer[column-fsdp2-tp2-backward-float32]
    case: fusion 41eec784850e
    fault:
    - nvfuser-teams-along-x
    - nvfuser-unreduced-terms
    failure:
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
  - test: test_gemm.py::test_layer[column-fsdp2-tp2-forward-bfloat16]
    case: fusion e1be53d62c08
    fault: nvfuser-teams-along-x
    failure:
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
  - test: test_gemm.py::test_layer[column-fsdp2-tp2-forward-float32]
    case: fusion 7fdb0687c2ee
    fault: nvfuser-teams-along-x
    failure:
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
  - test: test_gemm.py::test_layer[column-fsdp2-tp2-sp-backward-bfloat16]
    case: fusion 89b2e27b030f
    fault:
    - nvfuser-teams-along-x
    - nvfuser-unreduced-terms
    failure:
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
  - test: test_gemm.py::test_layer[column-fsdp2-tp2-sp-backward-float32]
    case: fusion c6012f5da474
    fault:
    - nvfuser-teams-along-x
    - nvfuser-unreduced-terms
    failure:
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
  - test: test_gemm.py::test_layer[column-fsdp2-tp2-sp-forward-bfloat16]
    case: fusion 180b3ecf8044
    fault: nvfuser-teams-along-x
    failure:
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
  - test: test_gemm.py::test_layer[column-fsdp2-tp2-sp-forward-float32]
    case: fusion 4c93017ef067
    fault: nvfuser-teams-along-x
    failure:
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
  - test: test_gemm.py::test_layer[mlp-dp2-fsdp2-tp2-backward-bfloat16]
    case: fusion bde565f3e870
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[mlp-dp2-fsdp2-tp2-backward-float32]
    case: fusion 69f8663eeae3
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[mlp-dp2-fsdp2-tp2-forward-bfloat16]
    case: fusion 86f074f6303a
    fault: nvfuser-refuses-two-axes-on-a-dim
    failure: 'refused: nvFuser refuses: utils.cpp: Expected split->outer… == id . Currently, we don''t support DID on inner splits: Outer split: iSN… by factor N -> ideviceIdx.zN…, iSN'
  - test: test_gemm.py::test_layer[mlp-dp2-fsdp2-tp2-forward-float32]
    case: fusion 54be1d276155
    fault: nvfuser-refuses-two-axes-on-a-dim
    failure: 'refused: nvFuser refuses: utils.cpp: Expected split->outer… == id . Currently, we don''t support DID on inner splits: Outer split: iSN… by factor N -> ideviceIdx.zN…, iSN'
  - test: test_gemm.py::test_layer[mlp-dp2-fsdp2-tp2-sp-backward-bfloat16]
    case: fusion bb23a110194b
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[mlp-dp2-fsdp2-tp2-sp-backward-float32]
    case: fusion dfb71df54194
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[mlp-dp2-fsdp2-tp2-sp-forward-bfloat16]
    case: fusion a91e68355c70
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[mlp-dp2-fsdp2-tp2-sp-forward-float32]
    case: fusion 8e89f26007f2
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[mlp-dp2-tp2-backward-bfloat16]
    case: fusion 5e55cc84c9ae
    fault:
    - nvfuser-teams-along-x
    - nvfuser-unreduced-terms
    failure:
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
  - test: test_gemm.py::test_layer[mlp-dp2-tp2-backward-float32]
    case: fusion 543e19389342
    fault:
    - nvfuser-teams-along-x
    - nvfuser-unreduced-terms
    failure:
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
  - test: test_gemm.py::test_layer[mlp-dp2-tp2-sp-backward-bfloat16]
    case: fusion 62f2d544fd0d
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[mlp-dp2-tp2-sp-backward-float32]
    case: fusion ecabf7ae9c10
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[mlp-fsdp2-tp2-backward-bfloat16]
    case: fusion 1f2787dd48fe
    fault:
    - nvfuser-alltoall-layout
    - nvfuser-unreduced-terms
    - nvfuser-teams-along-x
    failure:
    - 'plan: send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
  - test: test_gemm.py::test_layer[mlp-fsdp2-tp2-backward-float32]
    case: fusion 00f3ca8efead
    fault:
    - nvfuser-alltoall-layout
    - nvfuser-unreduced-terms
    - nvfuser-teams-along-x
    failure:
    - 'plan: send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
  - test: test_gemm.py::test_layer[mlp-fsdp2-tp2-forward-bfloat16]
    case: fusion de13142aa9da
    fault:
    - nvfuser-alltoall-layout
    - nvfuser-teams-along-x
    failure:
    - 'plan: send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
  - test: test_gemm.py::test_layer[mlp-fsdp2-tp2-forward-float32]
    case: fusion 753f5e6f145f
    fault:
    - nvfuser-alltoall-layout
    - nvfuser-teams-along-x
    failure:
    - 'plan: send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
  - test: test_gemm.py::test_layer[mlp-fsdp2-tp2-sp-backward-bfloat16]
    case: fusion 9bee1d45c777
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[mlp-fsdp2-tp2-sp-backward-float32]
    case: fusion 62aae5b4c352
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[mlp-fsdp2-tp2-sp-forward-bfloat16]
    case: fusion 758a1059db04
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[mlp-fsdp2-tp2-sp-forward-float32]
    case: fusion d05db8518072
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[row-dp2-fsdp2-tp2-backward-bfloat16]
    case: fusion 75c870d680ca
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[row-dp2-fsdp2-tp2-backward-float32]
    case: fusion 055e479b7697
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[row-dp2-fsdp2-tp2-forward-bfloat16]
    case: fusion 910f422fd797
    fault: nvfuser-refuses-two-axes-on-a-dim
    failure: 'refused: nvFuser refuses: utils.cpp: Expected split->outer… == id . Currently, we don''t support DID on inner splits: Outer split: iSN… by factor N -> ideviceIdx.zN…, iSN'
  - test: test_gemm.py::test_layer[row-dp2-fsdp2-tp2-forward-float32]
    case: fusion f6dd5a21cc96
    fault: nvfuser-refuses-two-axes-on-a-dim
    failure: 'refused: nvFuser refuses: utils.cpp: Expected split->outer… == id . Currently, we don''t support DID on inner splits: Outer split: iSN… by factor N -> ideviceIdx.zN…, iSN'
  - test: test_gemm.py::test_layer[row-dp2-fsdp2-tp2-sp-backward-bfloat16]
    case: fusion 5a46cfb6e475
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[row-dp2-fsdp2-tp2-sp-backward-float32]
    case: fusion 71751015d872
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[row-dp2-fsdp2-tp2-sp-forward-bfloat16]
    case: fusion c57292acc38d
    fault: nvfuser-refuses-two-axes-on-a-dim
    failure: 'refused: nvFuser refuses: utils.cpp: Expected split->outer… == id . Currently, we don''t support DID on inner splits: Outer split: iSN… by factor N -> ideviceIdx.zN…, iSN'
  - test: test_gemm.py::test_layer[row-dp2-fsdp2-tp2-sp-forward-float32]
    case: fusion 2c767f73d2d3
    fault: nvfuser-refuses-two-axes-on-a-dim
    failure: 'refused: nvFuser refuses: utils.cpp: Expected split->outer… == id . Currently, we don''t support DID on inner splits: Outer split: iSN… by factor N -> ideviceIdx.zN…, iSN'
  - test: test_gemm.py::test_layer[row-dp2-tp2-backward-bfloat16]
    case: fusion 2fc6f0e6f04a
    fault:
    - nvfuser-teams-along-x
    - nvfuser-unreduced-terms
    failure:
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
  - test: test_gemm.py::test_layer[row-dp2-tp2-backward-float32]
    case: fusion 500171f73117
    fault:
    - nvfuser-teams-along-x
    - nvfuser-unreduced-terms
    failure:
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
  - test: test_gemm.py::test_layer[row-dp2-tp2-sp-backward-bfloat16]
    case: fusion 9dbe585b0b72
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[row-dp2-tp2-sp-backward-float32]
    case: fusion 18c89e0b6e0e
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[row-fsdp2-tp2-backward-bfloat16]
    case: fusion 58d4d955b129
    fault:
    - nvfuser-teams-along-x
    - nvfuser-unreduced-terms
    failure:
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
  - test: test_gemm.py::test_layer[row-fsdp2-tp2-backward-float32]
    case: fusion 9bc8eff155ea
    fault:
    - nvfuser-teams-along-x
    - nvfuser-unreduced-terms
    failure:
    - 'plan: unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'plan: wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
  - test: test_gemm.py::test_layer[row-fsdp2-tp2-forward-bfloat16]
    case: fusion 393e8f6573dc
    fault: nvfuser-teams-along-x
    failure:
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
  - test: test_gemm.py::test_layer[row-fsdp2-tp2-forward-float32]
    case: fusion 554a505fbc47
    fault: nvfuser-teams-along-x
    failure:
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
  - test: test_gemm.py::test_layer[row-fsdp2-tp2-sp-backward-bfloat16]
    case: fusion 2ef193a5afef
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[row-fsdp2-tp2-sp-backward-float32]
    case: fusion 35ade5b08eac
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_gemm.py::test_layer[row-fsdp2-tp2-sp-forward-bfloat16]
    case: fusion 817b85d252cc
    fault: nvfuser-teams-along-x
    failure:
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
  - test: test_gemm.py::test_layer[row-fsdp2-tp2-sp-forward-float32]
    case: fusion 37b76e257607
    fault: nvfuser-teams-along-x
    failure:
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
  - test: test_layouts.py::test_gather_inner_axis
    case: fusion 170c41625a1b
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[arbitrary-seed0]
    case: fusion bffa5b63246c
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_layouts.py::test_reshard[arbitrary-seed13]
    case: fusion 20e1e863e29e
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_layouts.py::test_reshard[arbitrary-seed16]
    case: fusion aa9d979b055f
    fault: nvfuser-refuses-two-axes-on-a-dim
    failure: 'refused: nvFuser refuses: utils.cpp: Expected split->outer… == id . Currently, we don''t support DID on inner splits: Outer split: iSN… by factor N -> ideviceIdx.xN…, iSN'
  - test: test_layouts.py::test_reshard[arbitrary-seed21]
    case: fusion 0d298339d069
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[arbitrary-seed24]
    case: fusion bd2dbd6efe8a
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_layouts.py::test_reshard[arbitrary-seed35]
    case: fusion 3a8bd629b10b
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_layouts.py::test_reshard[arbitrary-seed42]
    case: fusion 8e4ca5636b11
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [0, 2]  spec (x, -, -) to mesh [0, 2]  spec (-, x, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [0, 2]  spec (x, -, -) to mesh [0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[arbitrary-seed66]
    case: fusion 3be3a3bc26e9
    fault: nvfuser-alltoall-layout
    failure: 'plan: send-buffer-layout: alltoall from mesh [2, 1]  spec (-, -, x) to mesh [2, 1]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[arbitrary-seed74]
    case: fusion 0ad8f660a1b5
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: alltoall from mesh [2, 0]  spec (x, -, -) to mesh [2, 0]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[arbitrary-seed95]
    case: fusion 4f7017904a60
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [3, 0, 2]  spec (-, x, -) to mesh [2, 1]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[dtypes-bfloat16-alltoall]
    case: fusion 04082a048852
    fault: nvfuser-alltoall-layout
    failure:
    - 'plan: receive-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[dtypes-bfloat16-gather]
    case: fusion bdb9e6480e80
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [0, 1, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[dtypes-bfloat16-scatter]
    case: fusion 87f2fce60de1
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[dtypes-bool-alltoall]
    case: fusion bab001b503c0
    fault: nvfuser-alltoall-layout
    failure:
    - 'plan: receive-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[dtypes-bool-gather]
    case: fusion 81abcdb9f8aa
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [0, 1, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[dtypes-bool-scatter]
    case: fusion 662cbd34d736
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[dtypes-complex128-alltoall]
    case: fusion 5f5fa5fba54f
    fault: nvfuser-alltoall-layout
    failure:
    - 'plan: receive-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[dtypes-complex128-gather]
    case: fusion 2e81a13e8be5
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [0, 1, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[dtypes-complex128-scatter]
    case: fusion 912b82127a07
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[dtypes-complex64-alltoall]
    case: fusion e359b97a3762
    fault: nvfuser-alltoall-layout
    failure:
    - 'plan: receive-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[dtypes-complex64-gather]
    case: fusion 199f386b4f1d
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [0, 1, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[dtypes-complex64-scatter]
    case: fusion 837f7178477a
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[dtypes-float16-alltoall]
    case: fusion 86d0a5bdb866
    fault: nvfuser-alltoall-layout
    failure:
    - 'plan: receive-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[dtypes-float16-gather]
    case: fusion ed4c1aff0ce3
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [0, 1, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[dtypes-float16-scatter]
    case: fusion 5861a5e9ba34
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[dtypes-float32-alltoall]
    case: fusion 27c126a41d18
    fault: nvfuser-alltoall-layout
    failure:
    - 'plan: receive-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[dtypes-float32-gather]
    case: fusion 6516a5d03b86
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [0, 1, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[dtypes-float32-scatter]
    case: fusion 030e26f192a1
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[dtypes-float64-alltoall]
    case: fusion 53a4738ca6c7
    fault: nvfuser-alltoall-layout
    failure:
    - 'plan: receive-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[dtypes-float64-gather]
    case: fusion 043e0488712c
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [0, 1, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[dtypes-float64-scatter]
    case: fusion 3e7e3befd692
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[dtypes-int32-alltoall]
    case: fusion 6d11a4aa761c
    fault: nvfuser-alltoall-layout
    failure:
    - 'plan: receive-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[dtypes-int32-gather]
    case: fusion 2e3f6fdf2e2e
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [0, 1, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[dtypes-int32-scatter]
    case: fusion 519f4206a7dc
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[dtypes-int64-alltoall]
    case: fusion 81401752b46b
    fault: nvfuser-alltoall-layout
    failure:
    - 'plan: receive-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[dtypes-int64-gather]
    case: fusion 82c90247ebdc
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [0, 1, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[dtypes-int64-scatter]
    case: fusion 85b5c71ae076
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[free_orders-allgather-dim0-any]
    case: fusion 70f2e08f29e3
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[free_orders-allgather-dim1-any]
    case: fusion 276fdb46f701
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[free_orders-alltoall-dim0-any]
    case: fusion fa773cb5deda
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[free_orders-alltoall-dim0-gaps]
    case: fusion c3b673c62f96
    fault: nvfuser-alltoall-layout
    failure: 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[free_orders-alltoall-dim1-any]
    case: fusion c3557d5b55b9
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[free_orders-alltoall-dim1-gaps]
    case: fusion d3af78753632
    fault: nvfuser-alltoall-layout
    failure:
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[free_orders-alltoall-dim2-any]
    case: fusion 1b90a4083bda
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[free_orders-alltoall-dim2-gaps]
    case: fusion 79695b7e1f5f
    fault: nvfuser-alltoall-layout
    failure: 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[free_orders-broadcast-dim0-any]
    case: fusion 944e58fb4575
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[free_orders-gather-dim0-any]
    case: fusion 771cfe816f2f
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[free_orders-gather-dim0-gaps]
    case: fusion 2a092aa94439
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[free_orders-gather-dim1-any]
    case: fusion faa5f26f38e6
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[free_orders-gather-dim1-gaps]
    case: fusion 9366889ffdce
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[free_orders-gather-dim2-any]
    case: fusion 44e624458659
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[free_orders-gather-dim2-gaps]
    case: fusion 793dccb5168f
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[free_orders-scatter-dim0-any]
    case: fusion d5ade23a3d91
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[free_orders-scatter-dim0-gaps]
    case: fusion 1d263d1b5d0f
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[free_orders-scatter-dim1-any]
    case: fusion 4330643d43a9
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[free_orders-scatter-dim1-gaps]
    case: fusion 4e24a4655f9a
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[free_orders-scatter-dim2-any]
    case: fusion 16296d3b6f77
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[free_orders-scatter-dim2-gaps]
    case: fusion 19aeddf239bc
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[free_orders-sendrecv-dim0-any]
    case: fusion a8550c6fa669
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[free_orders-sendrecv-dim1-any]
    case: fusion 6ebd54e47b42
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[free_orders-sendrecv-dim2-any]
    case: fusion d116ac35dc41
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[grids-_._.xy-to-_.x]
    case: fusion cb4df8ded9ff
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_layouts.py::test_reshard[grids-_._.xy-to-whole]
    case: fusion 12e3cbfffdb5
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_layouts.py::test_reshard[grids-_._.xy-to-x.y]
    case: fusion 251b51f40f15
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_layouts.py::test_reshard[grids-_.x-to-y.x]
    case: fusion d2b7ee6c84ca
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected …==… . Found N vs N. Scatter only supported on a ND mesh. Given'
  - test: test_layouts.py::test_reshard[grids-_.x-to-yx]
    case: fusion 34118e4fe2e6
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_layouts.py::test_reshard[grids-whole-to-y.x]
    case: fusion 0c0a99aca5bc
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_layouts.py::test_reshard[grids-whole-to-y]
    case: fusion 1ad0eaf9dea2
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected …==… . Found N vs N. Scatter only supported on a ND mesh. Given'
  - test: test_layouts.py::test_reshard[grids-whole-to-yx]
    case: fusion 0080d062c938
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_layouts.py::test_reshard[grids-x.y-to-_.x]
    case: fusion 2b13f68452ee
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_layouts.py::test_reshard[grids-x.y-to-whole]
    case: fusion 1b8088b26422
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_layouts.py::test_reshard[grids-x.y-to-yx]
    case: fusion 22938499e9c8
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_layouts.py::test_reshard[grids-y-to-whole]
    case: fusion 44d29d7209fa
    fault: nvfuser-teams-along-x
    failure:
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, -)'
    - 'plan: wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[grids-y-to-y.x]
    case: fusion 436c31ce5806
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected …==… . Found N vs N. Scatter only supported on a ND mesh. Given'
  - test: test_layouts.py::test_reshard[grids-y-to-yx]
    case: fusion f6903dba03d6
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected …==… . Found N vs N. Scatter only supported on a ND mesh. Given'
  - test: test_layouts.py::test_reshard[grids-y.x-to-_.x]
    case: fusion 57efabe24aba
    fault: nvfuser-teams-along-x
    failure:
    - 'plan: wrong-blocks: allgather from mesh [[2, 0], [3, 1]]  spec (y, x, -) to mesh [[2, 0], [3, 1]]  spec (-, x, -)'
    - 'plan: wrong-blocks: allgather from mesh [[2, 0], [3, 1]]  spec (y, x, -) to mesh [[2, 0], [3, 1]]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[grids-y.x-to-whole]
    case: fusion 333933d60b19
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_layouts.py::test_reshard[grids-y.x-to-yx]
    case: fusion 5e011ebf4d3c
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected …==… . Found N vs N. AllToAll sender mesh must be a ND mesh. Given DeviceMesh…'
  - test: test_layouts.py::test_reshard[grids-yx-to-_.x]
    case: fusion 3d6b3190dd25
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_layouts.py::test_reshard[grids-yx-to-whole]
    case: fusion 8dbbf2b435d7
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_layouts.py::test_reshard[grids-yx-to-x.y]
    case: fusion ff7595fb5254
    fault: nvfuser-refuses-two-changes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected !communication_info.has_value… . Expected at most one sharding change in `e`:'
  - test: test_layouts.py::test_reshard[orders-allgather-dim0-012-to-021]
    case: fusion bacf6f4f900a
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim0-012-to-201]
    case: fusion e0053dca12cb
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim0-012-to-210]
    case: fusion e0ec2349bbe5
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim0-021-to-012]
    case: fusion a1bf3d265070
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim0-021-to-102]
    case: fusion 5f072a6d57c5
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim0-021-to-120]
    case: fusion 2e827fc9e191
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim0-102-to-021]
    case: fusion 167fef7b3977
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim0-102-to-201]
    case: fusion 1eecde11553e
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim0-102-to-210]
    case: fusion 1d3ddcdb02cb
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim0-120-to-021]
    case: fusion a804b7ebb0bd
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim0-120-to-201]
    case: fusion 0935fc1aa072
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim0-120-to-210]
    case: fusion ca23e6c27fc6
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim0-201-to-012]
    case: fusion fc02d6ac6f4f
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim0-201-to-102]
    case: fusion f6d155d7eae0
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim0-201-to-120]
    case: fusion 32cda24cd1b2
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim0-210-to-012]
    case: fusion 2cc523b93280
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim0-210-to-102]
    case: fusion 413d006222ca
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim0-210-to-120]
    case: fusion ff98aac07bc7
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim1-012-to-120]
    case: fusion 02e0bdf121cc
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim1-012-to-201]
    case: fusion 56e8dbed2beb
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim1-012-to-210]
    case: fusion 6b58021d62ac
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim1-021-to-120]
    case: fusion ab32b4784def
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim1-021-to-201]
    case: fusion 987a22ce7dec
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim1-021-to-210]
    case: fusion 6c808ce896e2
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim1-102-to-120]
    case: fusion e7b8839ceabc
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim1-102-to-201]
    case: fusion 3d703096fae4
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim1-102-to-210]
    case: fusion 1f132a817878
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim1-120-to-012]
    case: fusion 8bf600d1ae06
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim1-120-to-021]
    case: fusion a204f7115a63
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim1-120-to-102]
    case: fusion 37cbd7125a8e
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim1-201-to-012]
    case: fusion b15ce9f93c28
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim1-201-to-021]
    case: fusion c968d9dfb68d
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim1-201-to-102]
    case: fusion cb2bca0f9d6c
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim1-210-to-012]
    case: fusion 18ad14e36c10
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim1-210-to-021]
    case: fusion 9054682ce4ed
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim1-210-to-102]
    case: fusion 1d9381f52b09
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim2-012-to-102]
    case: fusion 99f9ac35184f
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim2-012-to-120]
    case: fusion ee93836985fa
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim2-012-to-210]
    case: fusion b3cf247a0f09
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim2-021-to-102]
    case: fusion ccb9ea6cc44d
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim2-021-to-120]
    case: fusion b62ecc3e5296
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim2-021-to-210]
    case: fusion f2b3e5ede71a
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim2-102-to-012]
    case: fusion eb21be10c4fe
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim2-102-to-021]
    case: fusion 804d37dcf525
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim2-102-to-201]
    case: fusion dfaebcd86e39
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim2-120-to-012]
    case: fusion 1354d4c4c17a
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim2-120-to-021]
    case: fusion dcc2f41e57c8
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim2-120-to-201]
    case: fusion 20a613749934
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim2-201-to-102]
    case: fusion 61a981e69835
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim2-201-to-120]
    case: fusion 498d51c630d7
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim2-201-to-210]
    case: fusion 36553348d48c
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim2-210-to-012]
    case: fusion 048db3f8a65d
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim2-210-to-021]
    case: fusion dda1ede7b901
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-allgather-dim2-210-to-201]
    case: fusion 581f140dde00
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-012-to-012]
    case: fusion edc99f89313e
    fault: nvfuser-alltoall-layout
    failure: 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-012-to-021]
    case: fusion 2a9660db5fde
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-012-to-102]
    case: fusion 720bb859473c
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-012-to-120]
    case: fusion b280be88b418
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-012-to-201]
    case: fusion 47a82513d3bb
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-012-to-210]
    case: fusion 51aaacbdd556
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-021-to-012]
    case: fusion 2d0ae8faee8f
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-021-to-021]
    case: fusion f10fb8c4f8c1
    fault: nvfuser-alltoall-layout
    failure: 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-021-to-102]
    case: fusion 08fcd75fc1ea
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-021-to-120]
    case: fusion 18825c357def
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-021-to-201]
    case: fusion 55aaa83b6b15
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-021-to-210]
    case: fusion ff3b2b562d11
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-102-to-012]
    case: fusion 18f6fb80b5a4
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-102-to-021]
    case: fusion 2b82f930b3e9
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-102-to-102]
    case: fusion 1d53b4846b8c
    fault: nvfuser-alltoall-layout
    failure: 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-102-to-120]
    case: fusion 107203e68e01
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-102-to-201]
    case: fusion 79e1f876b8d6
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-102-to-210]
    case: fusion 646f385a0db7
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-120-to-012]
    case: fusion 4fdd671ef2ee
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-120-to-021]
    case: fusion 99d8b99744be
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-120-to-102]
    case: fusion 05a56e1322f3
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-120-to-120]
    case: fusion ceed21ff83c1
    fault: nvfuser-alltoall-layout
    failure: 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-120-to-201]
    case: fusion 2f62aa39277f
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-120-to-210]
    case: fusion af4e9900c315
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-201-to-012]
    case: fusion 20d4d7c4ac07
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-201-to-021]
    case: fusion 84d48f015d03
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-201-to-102]
    case: fusion c521b7bd0c36
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-201-to-120]
    case: fusion 9fdd5f7cd3e9
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-201-to-201]
    case: fusion 5e8126fb7687
    fault: nvfuser-alltoall-layout
    failure:
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-201-to-210]
    case: fusion 3dfebb77f912
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-210-to-012]
    case: fusion 61252b9f4180
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-210-to-021]
    case: fusion 4cdc93af0cf1
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-210-to-102]
    case: fusion 471ec06b7773
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-210-to-120]
    case: fusion a8dbd9645760
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-210-to-201]
    case: fusion 98b418e1e15e
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim0-210-to-210]
    case: fusion 5cfa954e5edb
    fault: nvfuser-alltoall-layout
    failure:
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-012-to-012]
    case: fusion 76008a857ffe
    fault: nvfuser-alltoall-layout
    failure:
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-012-to-021]
    case: fusion 9b6805df9e63
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-012-to-102]
    case: fusion ab7f3d2478b8
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-012-to-120]
    case: fusion 6625f3ce2a82
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-012-to-201]
    case: fusion 7888f9915d8c
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-012-to-210]
    case: fusion 706809120d4a
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-021-to-012]
    case: fusion bfacef37c661
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-021-to-021]
    case: fusion 2184c083406b
    fault: nvfuser-alltoall-layout
    failure:
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-021-to-102]
    case: fusion cb8ed32c9ae8
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-021-to-120]
    case: fusion 167fabde8bf8
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-021-to-201]
    case: fusion 870ece8f8593
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-021-to-210]
    case: fusion 52c475620ab3
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-102-to-012]
    case: fusion 5334b6cd1dc8
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-102-to-021]
    case: fusion 7ebcaed7543e
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-102-to-102]
    case: fusion 030aea4fb2e9
    fault: nvfuser-alltoall-layout
    failure: 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-102-to-120]
    case: fusion 4a11d990a5f0
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-102-to-201]
    case: fusion 78404fbf4dcf
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-102-to-210]
    case: fusion 4ec5e4995abf
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-120-to-012]
    case: fusion 2f3c6a74eb5f
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-120-to-021]
    case: fusion dfdf44204493
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-120-to-102]
    case: fusion c9851e9f5a8d
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-120-to-120]
    case: fusion 74669dc36bd7
    fault: nvfuser-alltoall-layout
    failure: 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-120-to-201]
    case: fusion 6a3ee4475d4b
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-120-to-210]
    case: fusion 61399f8425f6
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-201-to-012]
    case: fusion b656737307cd
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-201-to-021]
    case: fusion 827ce75f5c5b
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-201-to-102]
    case: fusion d46467179c50
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-201-to-120]
    case: fusion 11a2d5972a0b
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-201-to-201]
    case: fusion d3779eddc8e9
    fault: nvfuser-alltoall-layout
    failure: 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-201-to-210]
    case: fusion 8b9b7235987b
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-210-to-012]
    case: fusion 717c039ad3f1
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-210-to-021]
    case: fusion 8de419664f15
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-210-to-102]
    case: fusion 5cb464d80788
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-210-to-120]
    case: fusion bc8f59137c25
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-210-to-201]
    case: fusion 16c2f68fb1ac
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim1-210-to-210]
    case: fusion d861ffd4a33f
    fault: nvfuser-alltoall-layout
    failure: 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-012-to-012]
    case: fusion e841a6dd8eb2
    fault: nvfuser-alltoall-layout
    failure: 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-012-to-021]
    case: fusion f7852221cada
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-012-to-102]
    case: fusion 8e438a6f949c
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-012-to-120]
    case: fusion a5e796a7e5d6
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-012-to-201]
    case: fusion 261b8d83a07b
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-012-to-210]
    case: fusion d3d6220aee9f
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-021-to-012]
    case: fusion 1d19a71aa687
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-021-to-021]
    case: fusion a93a5a57e966
    fault: nvfuser-alltoall-layout
    failure: 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-021-to-102]
    case: fusion 75c3a2bace74
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-021-to-120]
    case: fusion 5783046d0358
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-021-to-201]
    case: fusion b7521610b92a
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-021-to-210]
    case: fusion ff0f5d9ff1ef
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-102-to-012]
    case: fusion 1092cf74d1ed
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-102-to-021]
    case: fusion d6d23a304d01
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-102-to-102]
    case: fusion 9f0c23451ae1
    fault: nvfuser-alltoall-layout
    failure:
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-102-to-120]
    case: fusion 0a47a011dcee
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-102-to-201]
    case: fusion 000ebf5fe0c7
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-102-to-210]
    case: fusion 4d35a83c802e
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-120-to-012]
    case: fusion 72210b230fdc
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-120-to-021]
    case: fusion 0b3110060006
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-120-to-102]
    case: fusion be1218b35111
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-120-to-120]
    case: fusion e6c6ce00ddeb
    fault: nvfuser-alltoall-layout
    failure:
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-120-to-201]
    case: fusion 4173ba21760d
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-120-to-210]
    case: fusion 717124e80dc9
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-201-to-012]
    case: fusion 6341ca910b13
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-201-to-021]
    case: fusion e4e72c1522b0
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-201-to-102]
    case: fusion e91c7a8cf8e1
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-201-to-120]
    case: fusion 17681b463a8a
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-201-to-201]
    case: fusion bfe3619daca7
    fault: nvfuser-alltoall-layout
    failure: 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-201-to-210]
    case: fusion c029d8519a7a
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-210-to-012]
    case: fusion b537df99f1b7
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-210-to-021]
    case: fusion 7f30afafa4fa
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-210-to-102]
    case: fusion b42ba5dcf003
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-210-to-120]
    case: fusion 0ae2d190727f
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-210-to-201]
    case: fusion 86522a015ed8
    fault:
    - nvfuser-buffer-orders
    - nvfuser-alltoall-layout
    failure:
    - 'plan: buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-alltoall-dim2-210-to-210]
    case: fusion c7dcce6883b5
    fault: nvfuser-alltoall-layout
    failure: 'plan: send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-012-to-021]
    case: fusion 666b9285faaa
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-012-to-102]
    case: fusion 6f2cb1ac7acb
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-012-to-120]
    case: fusion 78707a7d2b81
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-012-to-201]
    case: fusion 8eb790ed4fbe
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-012-to-210]
    case: fusion 9a3639a5eb47
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-021-to-012]
    case: fusion a8964391c255
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-021-to-102]
    case: fusion cc9b14c8e66f
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-021-to-120]
    case: fusion 2514d36abfcf
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-021-to-201]
    case: fusion 17cf9bdf4a2f
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-021-to-210]
    case: fusion 58231a83119f
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-102-to-012]
    case: fusion 1d6c7c0688f6
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-102-to-021]
    case: fusion 1110115a519a
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-102-to-120]
    case: fusion ef98d755c906
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-102-to-201]
    case: fusion 2ac9a00d4917
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-102-to-210]
    case: fusion 180d3895ef54
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-120-to-012]
    case: fusion a6db50bc057c
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-120-to-021]
    case: fusion eebbd47e4153
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-120-to-102]
    case: fusion 61c908fde3ce
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-120-to-201]
    case: fusion e5c0de2cec84
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-120-to-210]
    case: fusion fdb6b07172f9
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-201-to-012]
    case: fusion 57a9304fe926
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-201-to-021]
    case: fusion dc877f5048d1
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-201-to-102]
    case: fusion b6b0ba01e83f
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-201-to-120]
    case: fusion 7f200921300f
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-201-to-210]
    case: fusion a20b22367cfa
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-210-to-012]
    case: fusion 884120f60386
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-210-to-021]
    case: fusion d33eeb2c4df5
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-210-to-102]
    case: fusion 5ca1d4a06004
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-210-to-120]
    case: fusion 22611949249d
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-broadcast-dim0-210-to-201]
    case: fusion d65c46a1c733
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-012-to-012]
    case: fusion 2beba2e89552
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-012-to-021]
    case: fusion 54da94ae6603
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-012-to-102]
    case: fusion a16784c88f09
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-012-to-120]
    case: fusion d960d49bf590
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-012-to-201]
    case: fusion bf7b35bb0f5c
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-012-to-210]
    case: fusion 06342e137661
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-021-to-012]
    case: fusion b98c36a333a4
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-021-to-021]
    case: fusion 90d471d3f319
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-021-to-102]
    case: fusion c6f8ef571ad7
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-021-to-120]
    case: fusion 348e842c749e
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-021-to-201]
    case: fusion bf5ecf515611
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-021-to-210]
    case: fusion 882cb72777d7
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-102-to-012]
    case: fusion 81cd44ed468c
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-102-to-021]
    case: fusion 9bb2c4122f2e
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-102-to-102]
    case: fusion 708c382b461a
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-102-to-120]
    case: fusion c93c6a0d02e6
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-102-to-201]
    case: fusion d4654d6ef77d
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-102-to-210]
    case: fusion 36b2e7b7ad4e
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-120-to-012]
    case: fusion 0929fe82663c
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-120-to-021]
    case: fusion b8453fd2c5b9
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-120-to-102]
    case: fusion fd1d12cae185
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-120-to-120]
    case: fusion 5a9560127dfd
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-120-to-201]
    case: fusion 89736bd3e200
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-120-to-210]
    case: fusion 1fba721d661b
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-201-to-012]
    case: fusion 7de31d0ae89e
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-201-to-021]
    case: fusion 16122a9c1d54
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-201-to-102]
    case: fusion 8afea3c9d6df
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-201-to-120]
    case: fusion cacba1f47aef
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-201-to-201]
    case: fusion 6894aa396b34
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-201-to-210]
    case: fusion f02df93b7a26
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-210-to-012]
    case: fusion ce4aeeb099ce
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-210-to-021]
    case: fusion 58efb8859fbd
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-210-to-102]
    case: fusion af3c0ebbec62
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-210-to-120]
    case: fusion 9bdae07e991e
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-210-to-201]
    case: fusion 392a0ece0783
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim0-210-to-210]
    case: fusion 3def07c6ed06
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-012-to-012]
    case: fusion e3234a8b237a
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-012-to-021]
    case: fusion e45f50925ea3
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-012-to-102]
    case: fusion 855f9ded7567
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-012-to-120]
    case: fusion 05060f0a0a08
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-012-to-201]
    case: fusion ddd18ba082cd
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-012-to-210]
    case: fusion 237638ee2303
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-021-to-012]
    case: fusion 56fe04b327f2
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-021-to-021]
    case: fusion 7da859d763ba
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-021-to-102]
    case: fusion 5966348e8390
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-021-to-120]
    case: fusion eb85132e56d6
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-021-to-201]
    case: fusion 46d40cd8f699
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-021-to-210]
    case: fusion 931dbac217c6
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-102-to-012]
    case: fusion 4263181a65f2
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-102-to-021]
    case: fusion 253e8dc17a68
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-102-to-102]
    case: fusion e14f404b31b4
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-102-to-120]
    case: fusion e644c785e467
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-102-to-201]
    case: fusion 7889fdbd36c3
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-102-to-210]
    case: fusion 7b54ce921460
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-120-to-012]
    case: fusion 91e7ab07b2b7
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-120-to-021]
    case: fusion 0d915b1737e1
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-120-to-102]
    case: fusion c4f42fdd022c
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-120-to-120]
    case: fusion 1152969ced0b
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-120-to-201]
    case: fusion b0dc694f979e
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-120-to-210]
    case: fusion 9dae910bd244
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-201-to-012]
    case: fusion eb7891b6975a
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-201-to-021]
    case: fusion 8f2cfbbdd898
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-201-to-102]
    case: fusion e17cf850992a
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-201-to-120]
    case: fusion f5149039c612
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-201-to-201]
    case: fusion 30cd68aad19e
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-201-to-210]
    case: fusion d1cba383f6ed
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-210-to-012]
    case: fusion 336f1e99968e
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-210-to-021]
    case: fusion 71a8d6941881
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-210-to-102]
    case: fusion 1f43e0faf098
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-210-to-120]
    case: fusion 14c03e684b2b
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-210-to-201]
    case: fusion c81fe1b5368b
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim1-210-to-210]
    case: fusion e9e8c23b038e
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-012-to-012]
    case: fusion cc9b340dfe8d
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-012-to-021]
    case: fusion b569678561f2
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-012-to-102]
    case: fusion b16f22169cb6
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-012-to-120]
    case: fusion e22d98f47ffa
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-012-to-201]
    case: fusion 56fa06454d41
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-012-to-210]
    case: fusion 475d3a94cf88
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-021-to-012]
    case: fusion 439abcdcf34d
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-021-to-021]
    case: fusion f405f037012c
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-021-to-102]
    case: fusion 871185cbcbf3
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-021-to-120]
    case: fusion a092918483e7
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-021-to-201]
    case: fusion a45b83082670
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-021-to-210]
    case: fusion 7afc73556158
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-102-to-012]
    case: fusion fbaaaf1d9adc
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-102-to-021]
    case: fusion b8cbf511ff68
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-102-to-102]
    case: fusion c7758e30941b
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-102-to-120]
    case: fusion 79e7b46b6338
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-102-to-201]
    case: fusion fb3cda2bde21
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-102-to-210]
    case: fusion c7a15fec70fa
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-120-to-012]
    case: fusion d654d0a0e321
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-120-to-021]
    case: fusion 628939da3662
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-120-to-102]
    case: fusion c51581fa1dc1
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-120-to-120]
    case: fusion e8e286531a1d
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-120-to-201]
    case: fusion 19577ac31a4e
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-120-to-210]
    case: fusion 4768b05fddd4
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-201-to-012]
    case: fusion b09e41ccf555
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-201-to-021]
    case: fusion f85c07269b38
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-201-to-102]
    case: fusion 032d8fd46e9f
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-201-to-120]
    case: fusion 4579b5f7a1c6
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-201-to-201]
    case: fusion a8cf4f809aa1
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-201-to-210]
    case: fusion c39ec424f071
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-210-to-012]
    case: fusion 93eeadd42f7f
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-210-to-021]
    case: fusion 772a2f56c16a
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-210-to-102]
    case: fusion 4f185599df8b
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-210-to-120]
    case: fusion a2b4729d2052
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-210-to-201]
    case: fusion 25ffba8b035b
    fault:
    - nvfuser-buffer-orders
    - nvfuser-gather-shape
    failure:
    - 'plan: buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-gather-dim2-210-to-210]
    case: fusion 6291581655d9
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-012-to-012]
    case: fusion 6d25cc694cf5
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-012-to-021]
    case: fusion 11510f2ee56a
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-012-to-102]
    case: fusion 486b2a739746
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-012-to-120]
    case: fusion 7ce2776bfb40
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-012-to-201]
    case: fusion 17a6fce94c3a
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-012-to-210]
    case: fusion f443e4e17ae2
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-021-to-012]
    case: fusion f43b2b32102c
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-021-to-021]
    case: fusion ce91b9af64bb
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-021-to-102]
    case: fusion 75cd6d5e5269
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-021-to-120]
    case: fusion 96c4f8b86e81
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-021-to-201]
    case: fusion 0ae2487ebe78
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-021-to-210]
    case: fusion a6a3e3121cdd
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-102-to-012]
    case: fusion 12b40a296af7
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-102-to-021]
    case: fusion 763603d13d83
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-102-to-102]
    case: fusion 5771b34da779
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-102-to-120]
    case: fusion e91b197e24eb
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-102-to-201]
    case: fusion 955557ed8a5a
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-102-to-210]
    case: fusion b026cf8302a2
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-120-to-012]
    case: fusion fe7c2b910a79
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-120-to-021]
    case: fusion 508cce7ed475
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-120-to-102]
    case: fusion 8280ed9b2308
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-120-to-120]
    case: fusion 152ff9c7cb20
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-120-to-201]
    case: fusion 88bb8decee0f
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-120-to-210]
    case: fusion bc73e81abf10
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-201-to-012]
    case: fusion 1e5cbc56240f
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-201-to-021]
    case: fusion b0de7a9d4300
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-201-to-102]
    case: fusion 832d7508f53e
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-201-to-120]
    case: fusion 899fdd48d520
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-201-to-201]
    case: fusion 065c25e96ae2
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-201-to-210]
    case: fusion a0efdb315091
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-210-to-012]
    case: fusion dc436947a0d7
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-210-to-021]
    case: fusion 076db8de100f
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-210-to-102]
    case: fusion 01009d5377fc
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-210-to-120]
    case: fusion a34985e91d38
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-210-to-201]
    case: fusion 998748259387
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim0-210-to-210]
    case: fusion 4d441b5639c6
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-012-to-012]
    case: fusion d87f60b67460
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-012-to-021]
    case: fusion 5e98f890aa65
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-012-to-102]
    case: fusion 6bcbe655e12c
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-012-to-120]
    case: fusion 8ce82e4fa8c5
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-012-to-201]
    case: fusion 5dc33535af81
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-012-to-210]
    case: fusion eb1f268cef57
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-021-to-012]
    case: fusion 1f47be591270
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-021-to-021]
    case: fusion 66e0a2f8a42b
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-021-to-102]
    case: fusion 9ae9bd12223e
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-021-to-120]
    case: fusion e531e8c20118
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-021-to-201]
    case: fusion 99e483eb2531
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-021-to-210]
    case: fusion 39093d35d193
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-102-to-012]
    case: fusion db2fda609a8d
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-102-to-021]
    case: fusion fcb7a3af5bc3
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-102-to-102]
    case: fusion 008c6b4c94ec
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-102-to-120]
    case: fusion 92f99e636a95
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-102-to-201]
    case: fusion c4fb936a5b0d
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-102-to-210]
    case: fusion f0c4df89389d
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-120-to-012]
    case: fusion 8c0de222ea94
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-120-to-021]
    case: fusion 0e009dd78ba8
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-120-to-102]
    case: fusion b9a95fc8b4d6
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-120-to-120]
    case: fusion 72f284b03a22
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-120-to-201]
    case: fusion b3c1b74bbc5c
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-120-to-210]
    case: fusion 2fd89e8e1661
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-201-to-012]
    case: fusion f53f41c3fc8b
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-201-to-021]
    case: fusion 9e195618bb36
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-201-to-102]
    case: fusion 51ee45588dc8
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-201-to-120]
    case: fusion 00df49135c6d
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-201-to-201]
    case: fusion 5e84ff1c38da
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-201-to-210]
    case: fusion 71624b0c3bfa
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-210-to-012]
    case: fusion 561e67aeba07
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-210-to-021]
    case: fusion 3c4ba11ab97b
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-210-to-102]
    case: fusion fe27135802a8
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-210-to-120]
    case: fusion f0138d1c269b
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-210-to-201]
    case: fusion 5a8c745f4d3d
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim1-210-to-210]
    case: fusion 911245e28288
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-012-to-012]
    case: fusion 8a01d7e708df
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-012-to-021]
    case: fusion f7dfca426894
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-012-to-102]
    case: fusion 63da6b45100f
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-012-to-120]
    case: fusion 9556a18c2cd2
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-012-to-201]
    case: fusion 793cae3af9dc
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-012-to-210]
    case: fusion 7fe8cb034828
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-021-to-012]
    case: fusion 5deb3edc4ca8
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-021-to-021]
    case: fusion 8cce52fc4c05
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-021-to-102]
    case: fusion e21e28219157
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-021-to-120]
    case: fusion 353d13eaa9e2
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-021-to-201]
    case: fusion f0c05757d7c6
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-021-to-210]
    case: fusion 7309bfd30226
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-102-to-012]
    case: fusion 70b88ae392a7
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-102-to-021]
    case: fusion 82f475196fc0
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-102-to-102]
    case: fusion 300eaa896da6
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-102-to-120]
    case: fusion 17b82531dc16
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-102-to-201]
    case: fusion 314e7523b1f8
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-102-to-210]
    case: fusion 303d038d0eeb
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-120-to-012]
    case: fusion 87e254defca7
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-120-to-021]
    case: fusion 553da2a1e577
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-120-to-102]
    case: fusion 25c77d741b0e
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-120-to-120]
    case: fusion 89aacaa3719d
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-120-to-201]
    case: fusion a4c18b9756c1
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-120-to-210]
    case: fusion 3d445d42438f
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-201-to-012]
    case: fusion 2cca1504a589
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-201-to-021]
    case: fusion 901100d044f8
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-201-to-102]
    case: fusion 20c2d814681b
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-201-to-120]
    case: fusion 9b36c3d68a21
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-201-to-201]
    case: fusion a50918e274ab
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-201-to-210]
    case: fusion f69ae7752dc0
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-210-to-012]
    case: fusion 47f9509acc8b
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-210-to-021]
    case: fusion d752a0599cd5
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-210-to-102]
    case: fusion 60be36a69787
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-210-to-120]
    case: fusion babfc5f25448
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-210-to-201]
    case: fusion bfbdf3a5d049
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-scatter-dim2-210-to-210]
    case: fusion d54909fedd8c
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-012-to-021]
    case: fusion f1a37ab0bd55
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-012-to-102]
    case: fusion 259d20af310c
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-012-to-120]
    case: fusion 3470b6c67172
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-012-to-201]
    case: fusion 108f9ec972d8
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-012-to-210]
    case: fusion 2ed33fa06ea2
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-021-to-012]
    case: fusion 513ac528cbf6
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-021-to-102]
    case: fusion 4ced14b7a83e
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-021-to-120]
    case: fusion 8c7daa3e3cd7
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-021-to-201]
    case: fusion 340b1d8c6e7d
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-021-to-210]
    case: fusion 32f0048b74b5
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-102-to-012]
    case: fusion efa26c810d00
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-102-to-021]
    case: fusion c8a61dde4722
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-102-to-120]
    case: fusion 4155a292427c
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-102-to-201]
    case: fusion 61c68bcaca67
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-102-to-210]
    case: fusion 492d5b6bf2fa
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-120-to-012]
    case: fusion ee040ababd2f
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-120-to-021]
    case: fusion 479699ec2bca
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-120-to-102]
    case: fusion 572aecf7adf3
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-120-to-201]
    case: fusion f12d7a89d235
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-120-to-210]
    case: fusion 9091ab7d7382
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-201-to-012]
    case: fusion d9780e02578b
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-201-to-021]
    case: fusion e468793594d4
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-201-to-102]
    case: fusion 5f4826efcdc3
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-201-to-120]
    case: fusion fbe33dc92099
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-201-to-210]
    case: fusion 5dad748a208c
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-210-to-012]
    case: fusion 0a7e82323be3
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-210-to-021]
    case: fusion f4947c737158
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-210-to-102]
    case: fusion 5e9989c12ef8
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-210-to-120]
    case: fusion c512356f2fd6
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim0-210-to-201]
    case: fusion 4216d046668d
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-012-to-021]
    case: fusion a8c6a0896627
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-012-to-102]
    case: fusion eeb171d4fc6c
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-012-to-120]
    case: fusion 58aec6c33462
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-012-to-201]
    case: fusion 6602bbca2cbb
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-012-to-210]
    case: fusion e555248fde50
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-021-to-012]
    case: fusion 6a779045a2bb
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-021-to-102]
    case: fusion f2d4f62c3031
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-021-to-120]
    case: fusion 48450d5e1f6e
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-021-to-201]
    case: fusion e6b5fc22db1c
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-021-to-210]
    case: fusion 5e6374d0ecd6
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-102-to-012]
    case: fusion bd5510303a8d
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-102-to-021]
    case: fusion ac124d2efaa6
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-102-to-120]
    case: fusion 7f40bd55e5fd
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-102-to-201]
    case: fusion e233d105407e
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-102-to-210]
    case: fusion b64c8c274009
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-120-to-012]
    case: fusion fa58f2328c64
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-120-to-021]
    case: fusion c21f2ec2dc15
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-120-to-102]
    case: fusion d7bc4d2e8e58
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-120-to-201]
    case: fusion 8f53a5aeea36
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-120-to-210]
    case: fusion 4720ffc5f090
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-201-to-012]
    case: fusion c1eb12b242af
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-201-to-021]
    case: fusion 047d5b2c7c46
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-201-to-102]
    case: fusion c27a0f669d9c
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-201-to-120]
    case: fusion 03b455d6a1a1
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-201-to-210]
    case: fusion 3a34b71ec74d
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-210-to-012]
    case: fusion 9fcf6bfd7d8a
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-210-to-021]
    case: fusion 82f87dacbe4c
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-210-to-102]
    case: fusion 743dbd0f415c
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-210-to-120]
    case: fusion 94c14c480958
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim1-210-to-201]
    case: fusion ae7f4ba4ffa8
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-012-to-021]
    case: fusion afbccb662a07
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-012-to-102]
    case: fusion 44e21f41f7dd
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-012-to-120]
    case: fusion 5a661dfb0f25
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-012-to-201]
    case: fusion 0ee81700e5f2
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-012-to-210]
    case: fusion 3dc18edea5ba
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-021-to-012]
    case: fusion 87b6af547b0e
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-021-to-102]
    case: fusion e9ab2767258a
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-021-to-120]
    case: fusion 0f3ca2e3fd7c
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-021-to-201]
    case: fusion 3150015b77e7
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-021-to-210]
    case: fusion b10ed0f249c1
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-102-to-012]
    case: fusion 8736fc422435
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-102-to-021]
    case: fusion 9fee3f250c4c
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-102-to-120]
    case: fusion 770a76883b56
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-102-to-201]
    case: fusion e868d5487a6c
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-102-to-210]
    case: fusion f7bafb2fade5
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-120-to-012]
    case: fusion dad2ec422119
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-120-to-021]
    case: fusion 59f57b6a1836
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-120-to-102]
    case: fusion 3ad16bb34a15
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-120-to-201]
    case: fusion b44ef53dde8e
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-120-to-210]
    case: fusion 972dac574357
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-201-to-012]
    case: fusion 20c3d583c158
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-201-to-021]
    case: fusion 892b5d937a56
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-201-to-102]
    case: fusion d774ec2d1b0a
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-201-to-120]
    case: fusion 264bb8c8a493
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-201-to-210]
    case: fusion 46df2f92a0c8
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-210-to-012]
    case: fusion acb6c3b3be78
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-210-to-021]
    case: fusion 448033c37bdc
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-210-to-102]
    case: fusion 19a2656ef569
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-210-to-120]
    case: fusion 63e9f4157322
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[orders-sendrecv-dim2-210-to-201]
    case: fusion cdf8a67b9380
    fault: nvfuser-buffer-orders
    failure: 'plan: buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  - test: test_layouts.py::test_reshard[uneven-allgather-dim1-3x0x2]
    case: fusion 4a86f08ffb6f
    fault: nvfuser-refuses-empty
    failure: 'refused: nvFuser refuses: Expected !… . Cannot have some TensorViews with device mesh and some without.'
  - test: test_layouts.py::test_reshard[uneven-broadcast-dim0-3x0x2]
    case: fusion c28e506ac9af
    fault: nvfuser-refuses-empty
    failure: 'refused: nvFuser refuses: Expected !… . Cannot have some TensorViews with device mesh and some without.'
  - test: test_layouts.py::test_reshard[uneven-gather-dim1-3x0x2]
    case: fusion ce5f5e1faaf2
    fault: nvfuser-refuses-empty
    failure: 'refused: nvFuser refuses: Expected !… . Cannot have some TensorViews with device mesh and some without.'
  - test: test_layouts.py::test_reshard[uneven-scatter-dim1-3x0x2]
    case: fusion d329eaac15ec
    fault: nvfuser-refuses-empty
    failure: 'refused: nvFuser refuses: Expected !… . Cannot have some TensorViews with device mesh and some without.'
  - test: test_layouts.py::test_reshard[uneven-sendrecv-dim1-3x0x2]
    case: fusion 46c852f6316d
    fault: nvfuser-refuses-empty
    failure: 'refused: nvFuser refuses: Expected !… . Cannot have some TensorViews with device mesh and some without.'
  - test: test_pipeline.py::test_two_stages[gather-0123-to-0-dim1-no_reorder]
    case: fusion d308b0fe9e78, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[gather-0123-to-0-dim1-reorder]
    case: fusion d308b0fe9e78
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [0, 1, 2, 3]  spec (-, x, -) to mesh [0]  spec (-, -, -)'
  - test: test_pipeline.py::test_two_stages[gather-0123-to-0123-dim1-no_reorder]
    case: fusion 1235d35ad2f5, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[gather-0123-to-023-dim1-no_reorder]
    case: fusion e9464cfb3c16, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[gather-0123-to-023-dim1-reorder]
    case: fusion e9464cfb3c16
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [0, 1, 2, 3]  spec (-, x, -) to mesh [0, 2, 3]  spec (-, -, -)'
  - test: test_pipeline.py::test_two_stages[gather-0123-to-1-dim1-no_reorder]
    case: fusion d0cac0ee8ef0, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[gather-0123-to-1-dim1-reorder]
    case: fusion d0cac0ee8ef0
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [0, 1, 2, 3]  spec (-, x, -) to mesh [1]  spec (-, -, -)'
  - test: test_pipeline.py::test_two_stages[gather-0123-to-10-dim1-no_reorder]
    case: fusion 4ea9f60050af, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[gather-0123-to-10-dim1-reorder]
    case: fusion 4ea9f60050af
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [0, 1, 2, 3]  spec (-, x, -) to mesh [1, 0]  spec (-, -, -)'
  - test: test_pipeline.py::test_two_stages[gather-0123-to-102-dim1-no_reorder]
    case: fusion adb72a5c05cd, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[gather-0123-to-102-dim1-reorder]
    case: fusion adb72a5c05cd
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [0, 1, 2, 3]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_pipeline.py::test_two_stages[gather-023-to-0-dim1-no_reorder]
    case: fusion 06cfb7a002c3, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[gather-023-to-0-dim1-reorder]
    case: fusion 06cfb7a002c3
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [0, 2, 3]  spec (-, x, -) to mesh [0]  spec (-, -, -)'
  - test: test_pipeline.py::test_two_stages[gather-023-to-0123-dim1-no_reorder]
    case: fusion e1b27b9371fe, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[gather-023-to-0123-dim1-reorder]
    case: fusion e1b27b9371fe
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [0, 2, 3]  spec (-, x, -) to mesh [0, 1, 2, 3]  spec (-, -, -)'
  - test: test_pipeline.py::test_two_stages[gather-023-to-023-dim1-no_reorder]
    case: fusion 93aae394d4cd, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[gather-023-to-1-dim1-no_reorder]
    case: fusion 0047249fbb5a, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[gather-023-to-1-dim1-reorder]
    case: fusion 0047249fbb5a
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [0, 2, 3]  spec (-, x, -) to mesh [1]  spec (-, -, -)'
  - test: test_pipeline.py::test_two_stages[gather-023-to-10-dim1-no_reorder]
    case: fusion 750316dedb0d, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[gather-023-to-10-dim1-reorder]
    case: fusion 750316dedb0d
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [0, 2, 3]  spec (-, x, -) to mesh [1, 0]  spec (-, -, -)'
  - test: test_pipeline.py::test_two_stages[gather-023-to-102-dim1-no_reorder]
    case: fusion 09cb3d8fdf16, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[gather-023-to-102-dim1-reorder]
    case: fusion 09cb3d8fdf16
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [0, 2, 3]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_pipeline.py::test_two_stages[gather-10-to-0-dim1-no_reorder]
    case: fusion c97c1e144f40, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[gather-10-to-0-dim1-reorder]
    case: fusion c97c1e144f40
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0]  spec (-, x, -) to mesh [0]  spec (-, -, -)'
  - test: test_pipeline.py::test_two_stages[gather-10-to-0123-dim1-no_reorder]
    case: fusion 7921940fc7d6, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[gather-10-to-0123-dim1-reorder]
    case: fusion 7921940fc7d6
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0]  spec (-, x, -) to mesh [0, 1, 2, 3]  spec (-, -, -)'
  - test: test_pipeline.py::test_two_stages[gather-10-to-023-dim1-no_reorder]
    case: fusion 2c96d033216e, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[gather-10-to-023-dim1-reorder]
    case: fusion 2c96d033216e
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0]  spec (-, x, -) to mesh [0, 2, 3]  spec (-, -, -)'
  - test: test_pipeline.py::test_two_stages[gather-10-to-1-dim1-no_reorder]
    case: fusion faf89c4c457b, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[gather-10-to-1-dim1-reorder]
    case: fusion faf89c4c457b
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0]  spec (-, x, -) to mesh [1]  spec (-, -, -)'
  - test: test_pipeline.py::test_two_stages[gather-10-to-10-dim1-no_reorder]
    case: fusion 33412f7628a0, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[gather-10-to-102-dim1-no_reorder]
    case: fusion d9e505d28324, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[gather-10-to-102-dim1-reorder]
    case: fusion d9e505d28324
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  - test: test_pipeline.py::test_two_stages[gather-102-to-0-dim1-no_reorder]
    case: fusion 5f731c193b26, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[gather-102-to-0-dim1-reorder]
    case: fusion 5f731c193b26
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [0]  spec (-, -, -)'
  - test: test_pipeline.py::test_two_stages[gather-102-to-0123-dim1-no_reorder]
    case: fusion 67b4bdcb8312, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[gather-102-to-0123-dim1-reorder]
    case: fusion 67b4bdcb8312
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [0, 1, 2, 3]  spec (-, -, -)'
  - test: test_pipeline.py::test_two_stages[gather-102-to-023-dim1-no_reorder]
    case: fusion 36d1d686fb99, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[gather-102-to-023-dim1-reorder]
    case: fusion 36d1d686fb99
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [0, 2, 3]  spec (-, -, -)'
  - test: test_pipeline.py::test_two_stages[gather-102-to-1-dim1-no_reorder]
    case: fusion a4eb67f594b5, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[gather-102-to-1-dim1-reorder]
    case: fusion a4eb67f594b5
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1]  spec (-, -, -)'
  - test: test_pipeline.py::test_two_stages[gather-102-to-10-dim1-no_reorder]
    case: fusion d26d9fbfd3d9, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[gather-102-to-10-dim1-reorder]
    case: fusion d26d9fbfd3d9
    fault: nvfuser-gather-shape
    failure: 'plan: gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0]  spec (-, -, -)'
  - test: test_pipeline.py::test_two_stages[gather-102-to-102-dim1-no_reorder]
    case: fusion 2777b68d2da5, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[reduce_scatter-0123-to-0123-dim1-no_reorder]
    case: fusion ffeb9cbd20a8, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[reduce_scatter-023-to-023-dim1-no_reorder]
    case: fusion be8cdb7fadfd, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[reduce_scatter-10-to-10-dim1-no_reorder]
    case: fusion 296389a310ef, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[reduce_scatter-102-to-102-dim1-no_reorder]
    case: fusion 6d2f5f3af753, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[scatter-0-to-0123-dim1-no_reorder]
    case: fusion b396d783f00c, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[scatter-0-to-023-dim1-no_reorder]
    case: fusion e0cc4405dfe1, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[scatter-0-to-1-dim0-no_reorder]
    case: fusion 2c148a1e8f57, without ReorderShardedAxisPass
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_pipeline.py::test_two_stages[scatter-0-to-1-dim1-no_reorder]
    case: fusion 5237daa38730, without ReorderShardedAxisPass
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_pipeline.py::test_two_stages[scatter-0-to-10-dim1-no_reorder]
    case: fusion f2b13aeaddff, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[scatter-0-to-102-dim1-no_reorder]
    case: fusion db308dbd16f4, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[scatter-0123-to-0123-dim1-no_reorder]
    case: fusion 2793abac07d9, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[scatter-0123-to-023-dim1-no_reorder]
    case: fusion 0be9209d9b37, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[scatter-0123-to-10-dim1-no_reorder]
    case: fusion 9592815c7b61, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[scatter-0123-to-102-dim1-no_reorder]
    case: fusion f112ccb67483, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[scatter-023-to-0123-dim1-no_reorder]
    case: fusion d41ca342be1a, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[scatter-023-to-023-dim1-no_reorder]
    case: fusion f7d70245fffa, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[scatter-023-to-1-dim0-no_reorder]
    case: fusion 5bf7890f6088, without ReorderShardedAxisPass
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_pipeline.py::test_two_stages[scatter-023-to-1-dim0-reorder]
    case: fusion 5bf7890f6088
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_pipeline.py::test_two_stages[scatter-023-to-1-dim1-no_reorder]
    case: fusion ecb5990bbeea, without ReorderShardedAxisPass
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_pipeline.py::test_two_stages[scatter-023-to-1-dim1-reorder]
    case: fusion ecb5990bbeea
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_pipeline.py::test_two_stages[scatter-023-to-10-dim1-no_reorder]
    case: fusion 4df568073e5d, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[scatter-023-to-102-dim1-no_reorder]
    case: fusion db93c67186cd, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[scatter-1-to-0-dim0-no_reorder]
    case: fusion 38f07b14d4e3, without ReorderShardedAxisPass
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_pipeline.py::test_two_stages[scatter-1-to-0-dim1-no_reorder]
    case: fusion d69c22b22722, without ReorderShardedAxisPass
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_pipeline.py::test_two_stages[scatter-1-to-0123-dim1-no_reorder]
    case: fusion 7c2c6a762096, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[scatter-1-to-023-dim0-no_reorder]
    case: fusion 065a8f3a6fb0, without ReorderShardedAxisPass
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_pipeline.py::test_two_stages[scatter-1-to-023-dim0-reorder]
    case: fusion 065a8f3a6fb0
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_pipeline.py::test_two_stages[scatter-1-to-023-dim1-no_reorder]
    case: fusion 14cfbb9c419e, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[scatter-1-to-023-dim1-reorder]
    case: fusion 14cfbb9c419e
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected it != input_devices.end… . No common device found between input and receiver meshes'
  - test: test_pipeline.py::test_two_stages[scatter-1-to-10-dim1-no_reorder]
    case: fusion 67a0a2c0d3ee, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[scatter-1-to-102-dim1-no_reorder]
    case: fusion aaa41c3dfc3c, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[scatter-10-to-0123-dim1-no_reorder]
    case: fusion de4faeab9316, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[scatter-10-to-023-dim1-no_reorder]
    case: fusion 1e99fe3ce6bf, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[scatter-10-to-10-dim1-no_reorder]
    case: fusion b750dcab4847, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[scatter-10-to-102-dim1-no_reorder]
    case: fusion 53d848f06679, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[scatter-102-to-0123-dim1-no_reorder]
    case: fusion b04ea4474138, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[scatter-102-to-023-dim1-no_reorder]
    case: fusion 382c8f1b54d8, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[scatter-102-to-10-dim1-no_reorder]
    case: fusion 80eb47dabc8a, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_pipeline.py::test_two_stages[scatter-102-to-102-dim1-no_reorder]
    case: fusion 3dbcf2e22082, without ReorderShardedAxisPass
    fault: nvfuser-refuses-inner-axis
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant… . Resharding on an inner axis is not lowerable'
  - test: test_shipped_faults.py::test_scenario[axis_on_both_operands]
    case: fusion e80a080ff8e2
    fault: nvfuser-refuses-two-axes-on-a-dim
    failure: 'refused: nvFuser refuses: utils.cpp: Expected split->outer… == id . Currently, we don''t support DID on inner splits: Outer split: iSN… by factor N -> ideviceIdx.yN…, iSN'
  - test: test_shipped_faults.py::test_scenario[negative_maximum]
    case: fusion 515556146082
    fault: nvfuser-unreduced-terms
    failure: 'plan: unreduced-terms: allreduce from mesh [0, 1]  spec (x, -) to mesh [0, 1]  spec (-)'
  - test: test_shipped_faults.py::test_scenario[pencil_transpose]
    case: fusion df22b3f61725
    fault: nvfuser-refuses-meshes
    failure: 'refused: nvFuser refuses: lower_to_communication.cpp: Expected …==… . Found N vs N. AllToAll sender mesh must be a ND mesh. Given DeviceMesh…'
  - test: test_shipped_faults.py::test_scenario[reshape_across_shards]
    case: fusion 64312309f313
    fault: nvfuser-refuses-reshape
    failure: 'refused: nvFuser refuses: propagation.cpp: Expected id == transform->as<Merge>…->outer… . Expected the sharding to be on the outer reshaped id.'
  - test: test_shipped_faults.py::test_scenario[rows_to_columns]
    case: fusion 0cb26f457206
    fault: nvfuser-alltoall-layout
    failure: 'plan: send-buffer-layout: alltoall from mesh [0, 1]  spec (x, -) to mesh [0, 1]  spec (-, x)'
  - test: test_shipped_faults.py::test_scenario[sum_of_averages]
    case: fusion 00347a3bc69b
    fault: nvfuser-teams-along-x
    failure:
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, x, -) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'plan: wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, x, -) to mesh [[0, 1], [2, 3]]  spec (x, -)'
  - test: test_transformer_ops.py::test_op[embedding-rows-even]
    case: fusion 3c12d9fda020
    fault: nvfuser-sharded-vocabulary
    failure: 'plan: missing-communication: operand 1 of embedding'
  - test: test_transformer_ops.py::test_op[softmax-even]
    case: fusion 703d79f4d86f
    fault: nvfuser-unreduced-terms
    failure: 'plan: unreduced-terms: allreduce from mesh [0, 1, 2, 3]  spec (-, x) to mesh [0, 1, 2, 3]  spec (-)'
