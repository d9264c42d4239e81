"""The code for each kind of step. The simulator runs it for every rank, and a real rank for itself."""

from collections.abc import Callable
from math import prod

import torch

from harness.backends.protocol import Backend, Transfer
from harness.compiler.plan import Plan
from harness.compiler.program import Compute, Copy, Keep, Reshard, Step
from harness.executors.native.memory import Layout, copier, copies_between, flat
from harness.executors.native.tiles import Tiled, tile_runner
from harness.fusion.dtypes import identity
from harness.fusion.graph import Node
from harness.fusion.ops.entry import Site
from harness.fusion.ops.table import OPS
from harness.layout.box import slices, volume
from harness.layout.sharding import Sharding

#: Buffer name → rank → tensor.
Tensors = dict[str, dict[int, torch.Tensor]]
Action = Callable[[Tensors], dict[int, torch.Tensor]]


class StepBinder:
    """Turns a step into a function that gives its result. All that needs no data is worked out here, once."""

    def __init__(self, plan: Plan, backend: Backend, poisoned: bool, paged: bool) -> None:
        self._plan, self._buffers = plan, plan.program.buffers
        self._backend, self._poisoned, self._paged = backend, poisoned, paged
        self._layouts: dict[str, dict[int, Layout]] = {}

    def layouts(self, name: str) -> dict[int, Layout]:
        """Return the buffer's layout on each rank of its mesh that this process plays."""
        if name not in self._layouts:
            buffer, backend = self._buffers[name], self._backend
            self._layouts[name] = {
                rank: Layout(buffer, rank, backend.device, self._poisoned, self._paged)
                for rank in backend.ranks
                if rank in buffer.sharding.mesh
            }
        return self._layouts[name]

    def bind(self, step: Step | Tiled) -> Action:
        """Return the function that runs `step`."""
        if isinstance(step, Tiled):
            return self._tiled(step)
        if isinstance(step, Compute):
            return self._compute(step)
        if isinstance(step, Keep):
            return self._keep(step)
        return self._copy(step) if isinstance(step, Copy) else self._reshard(step)

    def _compute(self, step: Compute) -> Action:
        node, op, results = step.node, OPS[step.node.op], self.layouts(step.result)
        sites = {
            rank: Site(
                node, tuple([self._buffers[name].blocks[rank] for name in step.sources]), layout.boxes[0]
            )
            for rank, layout in results.items()
        }

        def on(rank: int, tensors: Tensors) -> torch.Tensor:
            shards = iter([tensors[name][rank] for name in step.sources])
            args = [next(shards) if isinstance(arg, Node) else arg for arg in node.args]
            return op.run_local(sites[rank], *args) if op.run_local else op.run(*args, **node.attrs)

        return lambda tensors: {rank: layout.adopt(on(rank, tensors)) for rank, layout in results.items()}

    def _tiled(self, step: Tiled) -> Action:
        (source,), results = step.sources, self.layouts(step.result)
        runners = {
            rank: tile_runner(step.node, self.layouts(source)[rank], results[rank]) for rank in results
        }
        return lambda tensors: {rank: run(tensors[source][rank]) for rank, run in runners.items()}

    def _keep(self, step: Keep) -> Action:
        source, result = self._buffers[step.source], self._buffers[step.result]
        results, held = self.layouts(step.result), source.blocks
        scale = _rescaling(source.sharding, result.sharding)
        silent = _holding_zero(source.sharding, result.sharding)

        def on(rank: int, layout: Layout, tensors: Tensors) -> torch.Tensor:
            box = layout.boxes[0]
            if rank in silent or not volume(box):
                return layout.allocate().zero_()
            shard = tensors[step.source][rank]
            shard = shard if box == held[rank] else shard[slices(box, held[rank])]
            return layout.adopt(shard if scale == (1, 1) else shard * scale[0] / scale[1])

        return lambda tensors: {rank: on(rank, layout, tensors) for rank, layout in results.items()}

    def _copy(self, step: Copy) -> Action:
        sources, results = self.layouts(step.source), self.layouts(step.result)
        copiers = {rank: copier(sources[rank], layout) for rank, layout in results.items()}

        def run(tensors: Tensors) -> dict[int, torch.Tensor]:
            made = {rank: layout.allocate() for rank, layout in results.items()}
            for rank, copy in copiers.items():
                copy(tensors[step.source][rank], made[rank])
            return made

        return run

    def _reshard(self, step: Reshard) -> Action:
        backend, dtype = self._backend, self._buffers[step.source].dtype
        sources, results = self.layouts(step.source), self.layouts(step.result)
        played, nothing = set(backend.ranks), torch.empty(0, dtype=dtype, device=backend.device)
        parts = [
            (route.collective, rank, send.get(rank), receive.get(rank))
            for route, send, receive in zip(step.routes, *self._plan.offsets[step.result], strict=True)
            for rank in route.collective.team
            if rank in played
        ]
        kept = {
            rank: copies_between(sources[rank], results[rank], [box])[:1]
            for rank, box in step.kept.items()
            if rank in played
        }

        def run(tensors: Tensors) -> dict[int, torch.Tensor]:
            held, made = tensors[step.source], {rank: layout.allocate() for rank, layout in results.items()}
            transfers = []
            for collective, rank, send_at, receive_at in parts:
                send_size, receive_size = collective.send_size(rank), collective.receive_size(rank)
                if send_at is not None:
                    send = flat(held[rank], send_at, send_size)
                else:  # a root from outside the mesh must leave a reduction as it is
                    send = nothing.new_full((send_size,), identity(collective.op or "sum", dtype))
                receive = nothing if receive_at is None else flat(made[rank], receive_at, receive_size)
                transfers.append(Transfer(collective, rank, send, receive))
            if transfers:
                backend.run(transfers)
            for rank, pairs in kept.items():
                for read, write in pairs:
                    write(made[rank]).copy_(read(held[rank]))
            return made

        return run


def _rescaling(source: Sharding, result: Sharding) -> tuple[int, int]:
    """Return what to multiply and divide the terms by, where axes change between sum and average."""
    if source.mesh.shape != result.mesh.shape:
        return 1, 1
    changes = [
        (size, source.partial.get(old), result.partial.get(new))
        for size, old, new in zip(source.mesh.shape, source.mesh.axes, result.mesh.axes, strict=True)
    ]
    up = prod([size for size, old, new in changes if (old, new) == ("sum", "avg")])
    return up, prod([size for size, old, new in changes if (old, new) == ("avg", "sum")])


def _holding_zero(source: Sharding, result: Sharding) -> set[int]:
    """Return the ranks that zero their replica, so that the terms of a new partial sum add up."""
    mesh = result.mesh
    terms = [axis for axis in source.partial if source.mesh.axis_size(axis) > 1]
    if terms and not source.mesh.has_grid_of(mesh):
        return set()  # the same terms, on a mesh that groups them otherwise
    old = set(map(source.mesh.axis_index, terms))
    fresh = {mesh.axis_index(axis) for axis, op in result.partial.items() if op == "sum"} - old
    return (
        {rank for rank, at in mesh.coordinates.items() if any(at[index] for index in fresh)}
        if fresh
        else set()
    )
