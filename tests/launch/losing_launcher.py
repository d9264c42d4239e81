"""Runs pytest under a launcher that tells of a loss `before` or `after` rank 0 reports the abort."""

import subprocess
import sys
from contextlib import contextmanager

from harness.launch.launchers import LOSS_TAG, LocalLauncher, Process
from harness.plugin.ranks.controller import run_tests

LOSS = f"{LOSS_TAG}the host of rank 1 burned down"


class LosingLauncher:
    @contextmanager
    def processes(self, command, size, env):
        with LocalLauncher().processes(command, size, env) as (first, *others):
            yield [
                Process([sys.executable, __file__, f"relay-{sys.argv[1]}", *first.argv], first.env),
                *others,
            ]


def relay(when, command):
    has_ended = False
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as rank:
        for line in rank.stdout:
            if '"kind": "abort"' in line:
                has_ended = True
                if when == "before":
                    print(LOSS, file=sys.stderr, flush=True)
            print(line, end="", flush=True)
    if has_ended and when == "after":
        print(LOSS, file=sys.stderr)
    return rank.returncode


if sys.argv[1].startswith("relay-"):
    sys.exit(relay(sys.argv[1].removeprefix("relay-"), sys.argv[2:]))
sys.exit(run_tests(sys.argv[2:], [2], LosingLauncher()).status)
