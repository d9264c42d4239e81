"""The kinds of chip, and the shapes in which a slice of each comes."""

import re
from dataclasses import dataclass
from itertools import product

from harness.errors import UsageError

Dims = tuple[int, ...]


@dataclass(frozen=True)
class Generation:
    """A Generation is one kind of chip, with the shapes in which its slices come."""

    name: str
    #: What a scheduler calls one chip.
    resource: str
    cores_per_chip: int = 1
    #: With none listed, a slice is any number of hosts with any number of chips each.
    shapes: tuple[Dims, ...] = ()
    #: Also any three multiples of 4 up to these.
    largest: Dims = ()
    #: A slice of up to this many chips is one host. Larger ones have 4 chips a host.
    single_host_chips: int = 4

    def all_shapes(self) -> list[Dims]:
        """Return every shape that a slice may have."""
        cubes = product(*[range(4, extent + 1, 4) for extent in self.largest]) if self.largest else ()
        return [*self.shapes, *cubes]

    def parse_dims(self, dims: object) -> Dims:
        """Return the dims of a topology such as `2x2x4`, or raise if no slice has them."""
        text = format_dims(dims) if isinstance(dims, list | tuple) else str(dims)
        parts = [part.strip() for part in re.split("[x×]", text.lower())]
        is_numeric = all(re.fullmatch("[0-9]{1,6}", part) for part in parts)
        shape = tuple(map(int, parts)) if is_numeric else ()
        if not self.shapes and len(shape) in (1, 2) and min(shape) > 0:
            return (1, *shape)[-2:]
        if shape in self.all_shapes():
            return shape
        raise UsageError(f"{self.name} has no topology {text!r}; choose from {self.choices()}")

    def choices(self) -> str:
        """Return the valid topologies, in words for a message."""
        if not self.shapes:
            return "CHIPS on one host, as in 8, or HOSTSxCHIPS, as in 4x8"
        larger = f", and multiples of 4 from 4x4x4 up to {format_dims(self.largest)}" if self.largest else ""
        return ", ".join(map(format_dims, self.shapes)) + larger


def format_dims(dims: Dims | list[int]) -> str:
    """Return dims as a topology, such as `2x2x4`."""
    return "x".join(map(str, dims))


_V2 = ((4, 4), (4, 8), (8, 8), (8, 16), (16, 16))
_SMALL_3D = ((2, 2, 1), (2, 2, 2), (2, 2, 4), (2, 4, 4))
_LITE = ((1, 1), (2, 2), (2, 4), (2, 8), *_V2)
_GPUS = ("gpu", "v100", "a100", "h100", "h200", "b200", "gb200")

GENERATIONS = {
    generation.name: generation
    for generation in (
        Generation("v2", "TPU", 2, _V2),
        Generation("v3", "TPU", 2, ((2, 2), *_V2, (16, 32), (32, 32))),
        Generation("v4", "TPU", 2, _SMALL_3D, (12, 12, 16)),
        Generation("v5p", "TPU", 2, _SMALL_3D, (16, 16, 24)),
        Generation("v5litepod", "TPU", 1, _LITE, single_host_chips=8),
        Generation("v6e", "TPU", 1, _LITE, single_host_chips=8),
        Generation("v7x", "TPU", 2, _SMALL_3D, (16, 24, 24)),
        *(Generation(name, "GPU") for name in _GPUS),
        Generation("cpu", "CPU"),
    )
}
_ALIASES = {"v5e": "v5litepod"}


def find_generation(name: object) -> tuple[Generation, int | None]:
    """Return the generation, and the number of cores where the name is a pod type such as `v4-32`."""
    text = re.sub(r"^tpu[-_ ]?v?", "v", str(name).strip().lower())
    match = re.fullmatch(r"([a-z0-9]+)(?:-([0-9]{1,9}))?", text)
    if match and (generation := GENERATIONS.get(_ALIASES.get(match[1], match[1]))):
        return generation, int(match[2]) if match[2] else None
    raise UsageError(f"unknown generation {name!r}; choose from {', '.join([*GENERATIONS, *_ALIASES])}")
