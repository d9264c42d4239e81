"""The pipeline matrix. It is written in the package, since `fusion-harness selftest` runs it too."""

from harness.selftest.test_matrix import test_two_stages  # noqa: F401
