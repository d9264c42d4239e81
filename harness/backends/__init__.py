"""Collectives on flat, dense buffers: sim, mpi, ucc, gloo and nccl."""
