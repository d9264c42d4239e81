"""What plain gloo, TORCH_DISTRIBUTED_DEBUG=DETAIL and the harness make of each misuse in `misuses.py`.

    ci/env python benchmarks/versus_detail.py [--patience 3] [NAME...]

Every misuse and its right twin run on three new ranks in each of the three ways. A hang is a run that has not
ended after `--patience` seconds. The script fails if the harness misses a misuse, or if a twin does not pass
on plain gloo or under the harness.
"""

import argparse
import multiprocessing
import os
import re
import sys
import time
from collections import Counter
from multiprocessing.connection import wait

import torch._dynamo
import torch.distributed as dist
from misuses import CASES, RANKS

from harness.errors import CollectiveMisuseError, PeerFailedError
from harness.launch.launchers import LocalLauncher
from harness.torch_dist.calls.checker import Checker
from harness.torch_dist.calls.switch import check_with
from harness.world.connect import current_world
from harness.world.key import TOKEN_VARIABLE

WAYS = ("plain gloo", "DETAIL", "the harness")
#: Where ranks end in different ways, the first of these stands for the run.
OUTCOMES = ("named", "crashes", "another error", "hangs", "wrong values", "passes")
STARTUP_SECONDS = 120


def run_rank(name, is_wrong, way, env, results):
    os.environ.update(env)
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    function, kind, _ = CASES[name]
    checker = Checker(current_world()) if way == "the harness" else None
    if checker:
        checker.begin_turn()
        check_with(checker)
    if way == "DETAIL":
        dist.set_debug_level(dist.DebugLevel.DETAIL)
    dist.init_process_group("gloo")
    dist.barrier()
    results.send("started")
    error = None
    try:
        function(dist.get_rank(), is_wrong)
    except Exception as raised:
        error = raised
    if checker:
        error = checker.end_turn(error) or error
    results.send(outcome_of(error, kind))
    time.sleep(STARTUP_SECONDS)  # a rank of a test run stays too, so its peers see no closed connection


def outcome_of(error, kind):
    if error is None or isinstance(error, PeerFailedError):
        return "passes"
    if isinstance(error, CollectiveMisuseError):
        return "named" if error.kind == kind else "another error"
    if isinstance(error, AssertionError):
        return "wrong values"
    return "named" if re.search("Detected mismatch between collectives", str(error)) else "another error"


def run(name, is_wrong, way, patience):
    """Return how the run ends, and the seconds that it takes."""
    context = multiprocessing.get_context("fork")
    with LocalLauncher().processes(["-"], RANKS, {TOKEN_VARIABLE: os.urandom(32).hex()}) as places:
        ranks = {}
        for place in places:
            reader, writer = context.Pipe(duplex=False)
            ranks[reader] = context.Process(target=run_rank, args=(name, is_wrong, way, place.env, writer))
            ranks[reader].start()
            writer.close()
        try:
            for reader in ranks:
                if not reader.poll(STARTUP_SECONDS) or reader.recv() != "started":
                    raise SystemExit(f"the ranks of {name} did not start")
            started, running, outcomes = time.monotonic(), list(ranks), []
            while running and (ready := wait(running, started + patience - time.monotonic())):
                for reader in ready:
                    running.remove(reader)
                    try:
                        outcomes.append(reader.recv())
                    except EOFError:
                        outcomes.append("crashes")
            return min(outcomes + ["hangs"] * len(running), key=OUTCOMES.index), time.monotonic() - started
        finally:
            for process in ranks.values():
                process.kill()
                process.join()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--patience", type=float, default=3)
    parser.add_argument("names", nargs="*", metavar="NAME")
    options = parser.parse_args()
    if unknown := set(options.names) - set(CASES):
        parser.error(f"there is no misuse {unknown.pop()}")
    named, slowest, problems = Counter(), 0.0, []
    print(f"| misuse | kind | {' | '.join(WAYS)} |\n|---|---|---|---|---|")
    for name in options.names or CASES:
        cells = []
        for way in WAYS:
            twin, _ = run(name, False, way, STARTUP_SECONDS)
            if twin != "passes" and way != "DETAIL":
                problems.append(f"the right twin of {name} does not pass under {way}: {twin}")
            outcome, seconds = run(name, True, way, options.patience)
            cells.append(outcome if twin == "passes" else f"{outcome} (twin: {twin})")
            named[way] += outcome == "named"
        slowest = max(slowest, seconds)
        if outcome != "named":
            problems.append(f"the harness missed {name}")
        print(f"| {name.replace('_', ' ')} | {CASES[name][1]} | {' | '.join(cells)} |", flush=True)
    print(
        f"| **named, of {len(options.names or CASES)}** | | {' | '.join(str(named[way]) for way in WAYS)} |"
    )
    print(f"\ntorch {torch.__version__}; the harness's slowest verdict took {slowest:.1f} s")
    sys.exit("\n".join(problems) or None)


if __name__ == "__main__":
    main()
