"""Cases a second of the sweep's played ranks, beside the same cases under torch's `LocalTensorMode`.

    python benchmarks/op_sweep.py [--every 16] [--cases 30]

It takes every 16th op of the database. Each side runs in a fresh fork of one process, and is timed in CPU
seconds. `LocalTensorMode` only runs each case; the sweep's figure includes judging it.
"""

import argparse
import time
import warnings
from itertools import islice
from math import prod

import torch
import torch.distributed as dist
from torch.distributed._local_tensor import LocalTensor, LocalTensorMode
from torch.distributed.device_mesh import DeviceMesh
from torch.testing._internal.distributed.fake_pg import FakeStore

from harness.checks.ops.reference import References
from harness.checks.ops.running import local_inputs, run_rank
from harness.launch.pool import RankPool
from harness.sweep import worker
from harness.sweep.database import all_ops
from harness.sweep.internals import warm_up
from harness.sweep.played import PlayedRanks

RANKS = 4
#: For each op, its calls with their cases and references. The forks inherit them.
CASES = []


def draw_cases(every, count):
    for op in list(all_ops().values())[::every]:
        references, cases = References(), []
        for drawn in filter(None, islice(op.draws(RANKS, seed=0), 2 * count)):
            call, case = op.call(drawn[0]), drawn[1]
            # LocalTensorMode plays every rank of the world. DTensor loops for ever on some empty tensors.
            is_fair = prod(case.mesh) == RANKS and all(tensor.numel() for tensor in call.tensors)
            if is_fair and (reference := references.of(call, case)):
                cases.append((call, case, reference))
        CASES.append(cases[:count])


def played():
    ranks, ran, started = PlayedRanks(RANKS), 0, time.process_time()
    for cases in CASES:
        ran += sum(ranks.run(*one).status not in ("refused", "crashed") for one in cases)
        ranks.forget()
    return time.process_time() - started, ran


def under_local_tensor_mode():
    dist.init_process_group("fake", rank=0, world_size=RANKS, store=FakeStore())
    with LocalTensorMode(RANKS):
        meshes = {
            shape: DeviceMesh("cpu", torch.arange(RANKS).view(shape).tolist()) for shape in [(4,), (2, 2)]
        }
    ran, started = 0, time.process_time()
    for call, case, _ in (one for cases in CASES for one in cases):
        by_tensor = zip(*local_inputs(call, case), strict=True)
        pieces = [LocalTensor({rank: one.clone() for rank, one in enumerate(each)}) for each in by_tensor]
        with LocalTensorMode(RANKS):
            ran += not run_rank(call, case, meshes[case.mesh], 0, pieces).raised
    return time.process_time() - started, ran


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=16)
    parser.add_argument("--cases", type=int, default=30, help="the most for one op")
    arguments = parser.parse_args()
    warm_up()
    warnings.simplefilter("ignore")
    draw_cases(arguments.every, arguments.cases)
    total = sum(map(len, CASES))
    print(f"{total} cases of {len(CASES)} ops on {RANKS} ranks, torch {torch.__version__}")
    for name, side in (("played ranks", played), ("LocalTensorMode", under_local_tensor_mode)):
        pool = RankPool(None, setup=worker.prepare)
        seconds, ran = pool.call(side, seconds=1200)
        pool.close()
        print(f"{name:16}{total / seconds:7.1f} cases a second   ({ran} ran without an error)")


if __name__ == "__main__":
    main()
