"""This package starts ranks: with mpirun, as plain processes, on Ray, or in network namespaces."""
