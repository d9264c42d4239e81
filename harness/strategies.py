"""Hypothesis strategies: `from harness.strategies import fusions`."""

from harness.hunt.strategies import FEATURES, allocations, dtypes, fusions, meshes, shapes, shardings

__all__ = ["FEATURES", "allocations", "dtypes", "fusions", "meshes", "shapes", "shardings"]
