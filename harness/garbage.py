"""This module keeps Python's cycle collector from walking all of torch to free nothing."""

import atexit
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pause the collector, for work that makes many objects and no cycles, such as a large plan."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def skip_last_collection() -> None:
    """Leave out the collection at exit, which takes about 0.4 s once torch is loaded."""
    atexit.register(_before_exit)


def _before_exit() -> None:
    # Triton's bindings print whatever stays frozen as a leak.
    if "triton" in sys.modules:
        gc.unfreeze()
    else:
        gc.freeze()
