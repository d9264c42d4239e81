"""What `fusion-harness selftest` runs. It ships with the package, so it needs no checkout."""
