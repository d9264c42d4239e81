"""This package holds the benchmarks that users run."""
