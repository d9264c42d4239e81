"""Every run gets the same random numbers."""

import random
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import numpy as np
import torch


def current_seed() -> int:
    """Return a seed that follows from the state of torch's generator, which stays as it is."""
    return zlib.crc32(torch.get_rng_state().numpy().tobytes())


class Randomness:
    """This seeds a function, and notes whether it drew random numbers."""

    def __init__(self) -> None:
        self.drew_numbers = False

    @contextmanager
    def fixed(self, seed: int, device: torch.device) -> Iterator[None]:
        """Seed the global generators, and restore them afterwards."""
        with ExitStack() as stack:
            stack.enter_context(torch.random.fork_rng([device] if device.type == "cuda" else []))
            stack.callback(random.setstate, random.getstate())
            stack.callback(np.random.set_state, np.random.get_state())
            random.seed(seed)
            np.random.seed(seed)
            torch.default_generator.manual_seed(seed)
            if device.type == "cuda":
                torch.cuda.manual_seed(seed)
            before = current_seed()
            try:
                yield
            finally:
                self.drew_numbers = current_seed() != before
