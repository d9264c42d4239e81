"""A backend runs collectives on flat, dense buffers. The built-in ones are sim, mpi, ucc, gloo and nccl."""
