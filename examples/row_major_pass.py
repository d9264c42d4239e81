"""A reorder pass of one's own. It gives right answers, but takes more copies than it needs.

fusion-harness plans check --pass examples.row_major_pass:RowMajorReorder
pytest tests/multidevice --harness-pass examples.row_major_pass:RowMajorReorder
"""

from dataclasses import replace

from harness import ReorderShardedAxisPass
from harness.compiler.program import Program


class RowMajorReorder(ReorderShardedAxisPass):
    """Makes every buffer row-major unless it asks for another order, then lets the usual pass add copies."""

    def run(self, program: Program) -> Program:
        buffers = {
            name: replace(buffer, allocation=buffer.allocation or tuple(range(len(buffer.shape))))
            for name, buffer in program.buffers.items()
        }
        return super().run(replace(program, buffers=buffers))
