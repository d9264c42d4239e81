"""The harness's own executor: the passes, then the plan, step by step over a backend."""
