"""Known faults of the systems under test, and the cases that each is recorded to fail.

`faults.yaml` describes the built-in faults, each case file is a fault's smallest case, and `recorded/` holds
the cases of the suites that fail, for each executor and release.
"""
