"""nvFuser as a system under test: run on GPUs, and planned and audited anywhere.

    translate ─► probe ─► dump ─► audit ─► PlanReport
        └──────► gpu ─► shards

nvFuser itself is only ever loaded in a worker process, so its crashes and hangs are ours to report.
"""
