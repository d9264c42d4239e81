"""JAX as a system under test. Only `executor` imports without JAX."""
