"""Pure functions from a fusion to a plan for the whole world. `pipeline.py` gives their order."""
