"""The list of programs, and what each is given."""

from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import fnmatchcase

import torch

from harness import DeviceMesh
from tests.training.programs.model import GPT, LENGTH, VOCABULARY, train

PROGRAMS = {}


@dataclass(frozen=True)
class Program:
    build: Callable
    dtype: torch.dtype
    #: The planted bug, in words.
    bug: str
    #: What the failure should name first. A bug in every gradient shows first in the last layer, `head`.
    kind: str
    layer: str
    cause: str | None

    def __call__(self, spmd, *, bug=False, seed=0, steps=3):
        """Return the module, `single` and `parallel`."""
        torch.manual_seed(seed)
        return self.build(Setting(spmd, self.dtype, steps), bug)

    def is_located_by(self, error):
        first = error.picture["first"]
        return first["kind"] == self.kind and fnmatchcase(first["layer"], self.layer)


def program(bug, kind, layer, cause=None, dtype=torch.float32):
    def register(build):
        PROGRAMS[build.__name__] = Program(build, dtype, bug, kind, layer, cause)
        return build

    return register


class Setting:
    def __init__(self, spmd, dtype, steps):
        self.spmd, self.rank, self.dtype = spmd, spmd.rank, dtype
        # Each token follows from the one before it, so there is something to learn.
        starts = torch.randint(VOCABULARY, (steps, 8, 1))
        rows = (starts + torch.randint(1, 3, (steps, 8, LENGTH + 1)).cumsum(-1)) % VOCABULARY
        self.batches = [(batch[:, :-1].clone(), batch[:, 1:].clone()) for batch in rows]

    def model(self, **options):
        return GPT(**options).to(self.dtype)

    def mesh(self, **sizes):
        return self.spmd.torch_mesh(DeviceMesh.of_shape(tuple(sizes.values()), tuple(sizes)))

    def split(self, mesh, dim=0):
        """Return this rank's part of each batch."""
        return [
            tuple(one.chunk(mesh.size(), dim)[mesh.get_local_rank()] for one in batch)
            for batch in self.batches
        ]

    def single(self, **options):
        return lambda model: train(model, self.batches, **options)
