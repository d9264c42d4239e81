# Written by ci/record-known-faults. Do not edit.
version: 2
recorded:
- executor: jax
  backend: sim
  release: 0.12.1
  cases:
  - test: test_findings.py::test_finding[dtensor-refuses-fft]
    case: fusion e01c0100017b
    fault: jax-fft-wrong-values
    failure: 'output 0: values on ranks 0, 1, 2, off by 0.88'
  - test: test_findings.py::test_finding[jax-fft-layout]
    case: fusion 3686acf8f44f
    fault: jax-fft-layout
    failure: 'crashed: with the message of jax-fft-layout'
  - test: test_findings.py::test_finding[jax-fft-reshard]
    case: fusion 95db512dc62e
    fault: jax-fft-reshard
    failure: 'crashed: with the message of jax-fft-reshard'
  - test: test_pencil.py::test_pencil[fft-1x4]
    case: fusion 770d706c361b
    fault: jax-fft-reshard
    failure: 'crashed: with the message of jax-fft-reshard'
  - test: test_pencil.py::test_pencil[rfft-4x1]
    case: fusion 29d0772bc2b0
    fault: jax-fft-reshard
    failure: 'crashed: with the message of jax-fft-reshard'
