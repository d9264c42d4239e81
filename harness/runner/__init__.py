"""This package opens the fixtures and runs fusions for scripts and commands, with no pytest."""
