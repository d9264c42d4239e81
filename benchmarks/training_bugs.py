"""Which planted bugs `validate_training` catches, beside two common checks, and their false alarms.

    mpirun -np 4 python benchmarks/training_bugs.py [--seeds 20] [PROGRAM...]

The common checks compare two free runs from the same weights. One wants every step's loss within 5%. The
other calls `torch.testing.assert_close`, with its defaults, on the first step's gradients and on the losses.
"""

import argparse
import copy
import json
import sys
import warnings
from collections import Counter
from pathlib import Path
from unittest import mock

import torch

sys.path.insert(0, str(Path(__file__).parents[1]))

from harness import DeviceMesh
from harness.checks.training import judging
from harness.checks.training.holdings import versions
from harness.errors import HarnessError, ValidationError
from harness.runner.opening import open_spmd
from tests.training.programs import PROGRAMS

STEPS = 2
#: A wrong gradient needs time to move the loss, so that check also gets a longer run.
LONG = 20


def is_close(actual, expected):
    try:
        torch.testing.assert_close(actual, expected, check_dtype=False)
    except AssertionError:
        return False
    return True


def free_losses(spmd, module, single, parallel):
    """Return the losses of `single` and of every rank that has some, on rank 0."""
    ours = single(copy.deepcopy(module)) if spmd.rank == 0 else None
    theirs = parallel(copy.deepcopy(module))
    gathered = spmd.world.gather("losses", json.dumps(None if theirs is None else theirs.tolist()).encode())
    return ours, [torch.tensor(losses) for losses in map(json.loads, gathered) if losses]


def is_loss_off(ours, theirs):
    return any(not ((losses - ours).abs() <= 0.05 * ours.abs()).all() for losses in theirs)


def check(spmd, program, **options):
    """Return our error, and on rank 0 whether each common check fails."""
    module, single, parallel = program(spmd, steps=STEPS, **options)
    verdicts, error = [False, False], None

    def compare(session):
        """Putting the ranks' tensors together is the harness's work, so the common checks borrow it."""
        compared, store = real_compare(session), session.store
        ours = single(session.copies.make())
        theirs = [store.load(one.content) for record in session.records for one in record.returned.values()]
        are_close = [is_close(losses, ours) for losses in theirs]
        for one in compared.comparisons:
            if one.key[:2] == (1, "gradient") and one.expected:
                expected = store.load(one.expected)
                wholes = versions(one.expected.shape, expected.dtype, one.held, store)
                are_close += [is_close(whole.to(expected.dtype), expected) for whole in wholes]
        verdicts[:] = is_loss_off(ours, theirs), not all(are_close)
        return compared

    real_compare = judging._compare
    with mock.patch.object(judging, "_compare", compare):
        try:
            spmd.validate_training(module, single, parallel)
        except HarnessError as raised:
            error = raised
    return error, *verdicts


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("programs", nargs="*", metavar="PROGRAM", help="all by default")
    parser.add_argument("--seeds", type=int, default=20, help="of each right program")
    arguments = parser.parse_args()
    if unknown := set(arguments.programs) - set(PROGRAMS):
        parser.error(f"no program {unknown.pop()}; there are {', '.join(PROGRAMS)}")
    warnings.simplefilter("ignore")
    spmd, total = open_spmd(), Counter()
    spmd.require_ranks("this benchmark", DeviceMesh(range(4)))

    def show(*cells):
        if spmd.rank == 0:
            print("| " + " | ".join(map(str, cells)) + " |", flush=True)

    titles = ["ours", "at the right layer", "loss", f"loss, {LONG} steps", "assert_close"]
    titles += [f"false alarms: {name}" for name in ("ours", "loss", "assert_close")]
    show("program", "bug", *titles)
    show(*["---"] * (len(titles) + 2))
    for name in arguments.programs or PROGRAMS:
        program = PROGRAMS[name]
        spmd.meshes.clear()
        error, by_loss, by_assert_close = check(spmd, program, bug=True)
        is_caught = isinstance(error, ValidationError) and error.picture is not None
        ours, theirs = free_losses(spmd, *program(spmd, bug=True, steps=LONG))
        caught = [
            is_caught,
            is_caught and program.is_located_by(error),
            by_loss,
            is_loss_off(ours, theirs),
            by_assert_close,
        ]
        right = [check(spmd, program, seed=seed) for seed in range(arguments.seeds)]
        alarms = [sum(bool(run[column]) for run in right) for column in range(3)]
        show(name, program.bug, *["yes" if one else "no" for one in caught], *alarms)
        for seed, (error, *_) in enumerate(right):
            if error and spmd.rank == 0:
                print(f"false alarm in {name}, seed {seed}: {error}", file=sys.stderr, flush=True)
        total.update(dict(zip(titles, [*caught, *alarms], strict=True)) | {"programs": 1})
        spmd.outcomes.clear()
    show(
        f"all {total['programs']}",
        f"{total['programs'] * arguments.seeds} right runs",
        *[int(total[one]) for one in titles],
    )


main()
