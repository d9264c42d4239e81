"""This package holds what the harness knows of torch.distributed: meshes, placements and checked calls."""
