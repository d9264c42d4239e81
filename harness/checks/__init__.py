"""These are the checks that all ranks make together, and their outcomes."""
