"""Loaded in every pytest run, so these modules import neither torch nor mpi4py at the top."""
