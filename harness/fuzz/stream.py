"""This module generates a seeded series of distinct fusions, in a process of its own."""

import hashlib
import os
import tempfile
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from multiprocessing.connection import Connection

from harness.errors import HarnessError
from harness.fusion.builder import Fusion
from harness.fuzz.generate.domain import Domain
from harness.fuzz.script import Script
from harness.process.forking import forked
from harness.strategies import fusions_in

#: Hypothesis starts a run with its simplest examples and remembers them all, so neither short nor endless.
_EXAMPLES_A_RUN = 500


@contextmanager
def stream(domain: Domain, seed: int) -> Iterator[Iterator[tuple[str, Script]]]:
    """Give the fusions' digests and scripts, which no result affects, until no new one comes."""

    def draw(connection: Connection) -> None:
        from hypothesis.configuration import set_hypothesis_home_dir

        set_hypothesis_home_dir(home)
        try:
            draw_distinct(domain, seed, lambda digest, fusion: connection.send((digest, Script.of(fusion))))
            connection.send(None)
        except Exception:
            connection.send(traceback.format_exc())

    def received(connection: Connection) -> Iterator[tuple[str, Script]]:
        try:
            while isinstance(message := connection.recv(), tuple):
                yield message
        except EOFError:
            message = "its process died"
        if message:
            raise HarnessError(f"drawing a fusion failed, which is a fault of the fuzzer: {message}")

    with tempfile.TemporaryDirectory() as home, forked(draw, os.devnull) as child:
        yield received(child.connection)


def draw_distinct(domain: Domain, seed: int, take: Callable[[str, Fusion], None]) -> None:
    """Call `take` with each new fusion and its digest, until Hypothesis finds no more."""
    import hypothesis

    seen: set[str] = set()
    for run in count():

        @hypothesis.seed(int.from_bytes(hashlib.blake2b(f"{seed} {run}".encode(), digest_size=8).digest()))
        @hypothesis.settings(
            max_examples=_EXAMPLES_A_RUN,
            database=None,
            deadline=None,
            phases=[hypothesis.Phase.generate],
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(fusions_in(domain))
        def pass_on(fusion: Fusion) -> None:
            if (digest := fusion.digest()) not in seen:
                seen.add(digest)
                take(digest, fusion)

        before = len(seen)
        pass_on()
        if len(seen) == before:
            return
