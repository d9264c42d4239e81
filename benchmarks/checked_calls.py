"""What checking the calls of torch.distributed costs, in time and in memory.

    ci/env python benchmarks/checked_calls.py [--ranks 2] [--rounds 7] [--calls 100000]

The same ranks take turns with and without the checker, and each figure is the median of the rounds. Memory is
rank 0's resident size during a mix of blocking, asynchronous, functional and point-to-point calls.
"""

import argparse
import statistics
import sys
import time

from harness.launch.launchers import LocalLauncher
from harness.launch.run import launch


def milliseconds(ways, repeats, rounds):
    """Return each way's median time. A way is a checker or None, and a function."""
    import torch.distributed as dist

    from harness.torch_dist.calls.switch import check_with

    times = [[] for _ in ways]
    for _ in range(rounds):
        for (checker, function), found in zip(ways, times, strict=True):
            check_with(checker)
            function()
            dist.barrier()
            started = time.perf_counter()
            for _ in range(repeats):
                function()
            found.append((time.perf_counter() - started) / repeats * 1000)
    return [statistics.median(found) for found in times]


def fsdp_step(width, tokens):
    import torch
    from torch.distributed.fsdp import fully_shard
    from torch.distributed.tensor import init_device_mesh

    mesh = init_device_mesh("cpu", (torch.distributed.get_world_size(),))
    layers = [torch.nn.TransformerEncoderLayer(width, 4, 4 * width, 0, batch_first=True) for _ in range(4)]
    model, batch = torch.nn.Sequential(*layers), torch.randn(4, tokens // 4, width)
    for module in (*layers, model):
        fully_shard(module, mesh=mesh)
    optimizer = torch.optim.AdamW(model.parameters())

    def step():
        model(batch).square().mean().backward()
        optimizer.step()
        optimizer.zero_grad()

    return step


def memory(calls):
    import psutil
    import torch
    import torch.distributed as dist
    from torch.distributed._functional_collectives import all_reduce

    rank, sizes = dist.get_rank(), []
    for number in range(calls // 4):
        x = torch.ones(1 + number % 5000)  # more shapes than the checker's caches hold
        dist.all_reduce(x)
        dist.broadcast(x, 0, async_op=True).wait()
        all_reduce(x, "max", dist.group.WORLD).wait()
        if rank < 2:
            (dist.recv if rank else dist.send)(x, 1 - rank)
        if (number + 1) % (calls // 16) == 0:
            sizes.append(
                f"{psutil.Process().memory_info().rss / 2**20:.1f} MiB after {4 * (number + 1)} calls"
            )
    return ", ".join(sizes)


def run_rank(options):
    import torch
    import torch.distributed as dist

    from harness.torch_dist.calls.checker import Checker
    from harness.torch_dist.calls.switch import check_with
    from harness.world.connect import current_world

    checker = Checker(current_world())
    checker.begin_turn()
    dist.init_process_group("gloo")
    dist.set_debug_level(dist.DebugLevel.DETAIL)
    detailed = dist.new_group()
    dist.set_debug_level(dist.DebugLevel.OFF)
    show = print if dist.get_rank() == 0 else lambda _: None
    show(f"torch {torch.__version__}, {options.ranks} ranks on gloo\n")
    if options.rounds:
        show("| | unchecked | DETAIL | checked | checked / unchecked |\n|---|---|---|---|---|")
        x = torch.ones(16)
        for name, call in {
            "allreduce of 16 floats": lambda group=None: dist.all_reduce(x.fill_(1), group=group),
            "the same, asynchronous": lambda group=None: dist.all_reduce(
                x, group=group, async_op=True
            ).wait(),
        }.items():
            ways = [(None, call), (None, lambda call=call: call(detailed)), (checker, call)]
            plain, detail, checked = milliseconds(ways, 200, options.rounds)
            show(f"| {name} | {plain:.3f} ms | {detail:.3f} ms | {checked:.3f} ms | {checked / plain:.2f} |")
        for width, tokens in ((32, 32), (256, 256)):
            step = fsdp_step(width, tokens)
            plain, checked = milliseconds([(None, step), (checker, step)], 5, options.rounds)
            name = f"FSDP2 step, 4 layers of width {width}, {tokens} tokens a rank"
            show(f"| {name} | {plain:.1f} ms | | {checked:.1f} ms | {checked / plain:.2f} |")
    if options.calls:
        check_with(checker)
        show(f"\nmemory: {memory(options.calls)}")
    if failure := checker.end_turn():
        raise failure
    dist.destroy_process_group()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ranks", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=7, help="0 leaves the times out")
    parser.add_argument("--calls", type=int, default=100_000, help="0 leaves memory out")
    parser.add_argument("--as-rank", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.as_rank:
        return run_rank(options)
    command = [sys.executable, "-u", __file__, *sys.argv[1:], "--as-rank"]
    return launch(command, options.ranks, timeout=1800, launcher=LocalLauncher(), echo=True).status


if __name__ == "__main__":
    sys.exit(main())
