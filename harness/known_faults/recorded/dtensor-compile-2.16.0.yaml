# Written by ci/record-known-faults. Do not edit.
version: 2
recorded:
- executor: dtensor-compile
  backend: gloo
  release: 2.16.0+cu132
  cases:
  - test: test_findings.py::test_finding[dtensor-amax-empty-shard]
    case: fusion d7189c82acef
    fault: dtensor-amax-empty-shard
    failure: 'crashed: with the message of dtensor-amax-empty-shard'
  - test: test_findings.py::test_finding[dtensor-compiled-bool-gather]
    case: fusion 2f8b1148c5c1
    fault: dtensor-compiled-bool-gather
    failure: 'output 0: dtype int64 on ranks 0, 1, off by 0'
  - test: test_findings.py::test_finding[dtensor-compiled-bool-partial]
    case: fusion 30ab0521311d
    fault: dtensor-compiled-bool-partial
    failure: 'crashed: with the message of dtensor-compiled-bool-partial'
  - test: test_findings.py::test_finding[dtensor-compiled-embedding-mask]
    case: fusion f4f91e0e9914
    fault: dtensor-embedding-mask
    failure: 'crashed: with the message of dtensor-embedding-mask'
  - test: test_findings.py::test_finding[dtensor-compiled-empty-complex-shard]
    case: fusion 7faab8aa4c29
    fault: dtensor-compiled-empty-complex-shard
    failure: 'crashed: with the message of dtensor-compiled-empty-complex-shard'
  - test: test_findings.py::test_finding[dtensor-compiled-second-gradient]
    case: fusion 76bcd05d5a5e
    fault: dtensor-compiled-second-gradient
    failure: 'output 0: values on rank 0, off by 1'
  - test: test_findings.py::test_finding[dtensor-compiled-strided-reshape]
    case: fusion 3b156c2ede5f
    fault: dtensor-compiled-strided-reshape
    failure: 'crashed: with the message of dtensor-compiled-strided-reshape'
  - test: test_findings.py::test_finding[dtensor-compiled-view-gradient]
    case: fusion afe979822a03
    fault: dtensor-compiled-view-gradient
    failure: 'crashed: with the message of dtensor-compiled-view-gradient'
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
  - test: test_findings.py::test_finding[dtensor-partial-turns-float]
    case: fusion c2359a39202d
    fault: dtensor-partial-turns-float
    failure: 'output 0: dtype float32 on ranks 0, 1, off by 1'
  - test: test_findings.py::test_finding[dtensor-refuses-partial-target]
    case: fusion 21734260fee3
    fault: dtensor-refuses-partial-target
    failure: 'refused: dtensor-compile refused: RuntimeError: Can not redistribute from R to P…, only Shard to Partial… redistribution is supported!'
  - test: test_findings.py::test_finding[dtensor-refuses-reshape]
    case: fusion c5e1758645ae
    fault: dtensor-refuses-reshape
    failure: 'refused: dtensor-compile refused: RuntimeError: Cannot flatten unevenly sharded tensor: dimension N … is not evenly divisible by mesh dimension N …. Please redistribute'
  - test: test_findings.py::test_finding[dtensor-refuses-rms-norm]
    case: fusion a100ff8ee49d
    fault: dtensor-refuses-rms-norm
    failure: 'refused: dtensor-compile refused: RuntimeError: aten.add_.Scalar: in-place operations that require placement changes are not supported. The input has placement …, but no'
  - test: test_findings.py::test_finding[nvfuser-refuses-reshape]
    case: fusion d1151d6bb39f
    fault: dtensor-compiled-strided-reshape
    failure: 'crashed: with the message of dtensor-compiled-strided-reshape'
