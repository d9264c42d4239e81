"""This package generates fusions from a series of small choices."""
