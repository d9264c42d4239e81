"""What the benchmarks of the speed targets share: taking turns with a peer, and one line for each result."""

import statistics
import subprocess
import time


def take_turns(timers, rounds):
    """Each timer's median. They alternate, so that a busy moment hits them alike."""
    samples = {name: [] for name in timers}
    for _ in range(rounds):
        for name, timer in timers.items():
            samples[name].append(timer())
    return {name: statistics.median(values) for name, values in samples.items()}


def seconds_of(action):
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def command_timer(*argv, **options):
    return lambda: seconds_of(
        lambda: subprocess.run(argv, check=True, capture_output=True, timeout=900, **options)
    )


def show(work, ours, peer, at_most, unit="ms"):
    scale = {"s": 1, "ms": 1e3, "MiB": 2**-20}[unit]
    verdict = "met" if ours <= at_most * peer else "MISSED"
    print(
        f"{work:<52}{ours * scale:10.2f} {unit:<4} against {peer * scale:10.2f} {unit:<4}"
        f"{ours / peer:7.2f}×   at most {at_most:.3g}×: {verdict}",
        flush=True,
    )
