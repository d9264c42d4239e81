"""This package holds the tests that `fusion-harness selftest` runs, so that they need no checkout."""
