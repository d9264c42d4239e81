"""A whole executor: every rank gathers all inputs, computes everything, and keeps its own blocks."""

import torch

from harness import Collective, Execution, Executor, Transfer
from harness.fusion.ops.table import OPS
from harness.layout.allocation import dense_strides, row_major
from harness.layout.box import slices, volume


class GatherAll(Executor):
    name = "gather-all"

    def why_inexpressible(self, fusion):
        if any(node.sharding.partial for node in [*fusion.inputs, *fusion.outputs]):
            return "gather-all has no partial values"
        return None

    def compile(self, fusion):
        def run(inputs):
            """`inputs` and the result map each rank that this process plays to a list of shards."""
            values = {}
            for index, node in enumerate(fusion.inputs):
                values[node] = self.gather(node, {rank: shards[index] for rank, shards in inputs.items()})
            for node in fusion.live_nodes():
                if node.op != "input":
                    values[node] = OPS[node.op].run(*[values.get(a, a) for a in node.args], **node.attrs)
            return Execution({rank: [cut(values[t], t, rank) for t in fusion.outputs] for rank in inputs})

        return run

    def gather(self, node, shards):
        blocks, world = node.sharding.blocks(node.shape), range(self.backend.size)
        counts = tuple(volume(blocks[rank]) if rank in blocks else 0 for rank in world)
        allgather = Collective("allgather", tuple(world), counts=counts)
        whole = torch.empty(node.shape, dtype=node.dtype, device=self.backend.device)
        transfers = []
        for rank, shard in shards.items():
            send = whole.new_empty(counts[rank])  # a backend takes only flat, dense buffers
            if shard is not None:
                send.view(shard.shape).copy_(shard)
            transfers.append(Transfer(allgather, rank, send, whole.new_empty(sum(counts))))
        self.backend.run(transfers)
        pieces = transfers[0].receive.split(counts)
        for rank, block in blocks.items():
            whole[slices(block)] = pieces[rank].view_as(whole[slices(block)])
        return whole


def cut(whole, node, rank):
    if (block := node.sharding.block(node.shape, rank)) is None:
        return None
    shard = whole[slices(block)]
    order = node.allocation if isinstance(node.allocation, tuple) else row_major(node.ndim)
    return shard.new_empty_strided(shard.shape, dense_strides(shard.shape, order)).copy_(shard)
