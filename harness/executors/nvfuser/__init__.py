"""This package has nvFuser as a system under test: run on GPUs, and planned and audited anywhere.

    translate ─► probe ─► dump, host ─► audit ─► PlanReport
        └──────► gpu ─► shards

`planner` takes that way for a `Fusion`, in a worker process. `forked` takes it for a user's own definition,
in forks. So nvFuser's crashes and hangs are ours to report.
"""
