"""Scoped switches of the compiler. They are all in `Options`, which is part of the plan cache's key."""

from collections.abc import Callable
from contextlib import ContextDecorator
from contextvars import ContextVar, Token
from dataclasses import dataclass, replace
from typing import Self

from harness.compiler.passes.decompose import DecomposeReshardingsPass
from harness.compiler.passes.propagate import PropagateShardingsPass
from harness.compiler.passes.reorder import ReorderShardedAxisPass
from harness.compiler.program import Pass
from harness.errors import UsageError

#: In order. Decomposing needs settled shardings, and reordering needs to see each collective by itself.
PASSES: tuple[type[Pass], ...] = (PropagateShardingsPass, DecomposeReshardingsPass, ReorderShardedAxisPass)


@dataclass(frozen=True)
class Options:
    """Options holds all the switches of the compiler."""

    #: What runs in the place of each of `PASSES`.
    passes: tuple[type[Pass], ...] = PASSES
    #: The places that are switched off.
    disabled: frozenset[int] = frozenset()
    #: Each rank's slice. None leaves it to each mesh, and () keeps allreduces flat.
    slices: tuple[int, ...] | None = None


_DEFAULTS = Options()
_options = ContextVar("compiler options", default=_DEFAULTS)


def current_options() -> Options:
    """Return the options that hold in this context."""
    return _options.get()


def is_enabled(optimization: type[Pass]) -> bool:
    """Return whether a pass is switched on in this context."""
    return place_of(optimization) not in current_options().disabled


def place_of(optimization: type[Pass]) -> int:
    """Return where in `PASSES` a pass, or a subclass of it, belongs."""
    for place, ours in enumerate(PASSES):
        if isinstance(optimization, type) and issubclass(optimization, ours):
            return place
    names = ", ".join(ours.__name__ for ours in PASSES)
    raise UsageError(f"{optimization!r} is not one of the passes or a subclass of one: {names}")


class Scope(ContextDecorator):
    """A Scope changes the options for a block. It nests, and restores them on errors too."""

    def __init__(self, change: Callable[[Options], Options]) -> None:
        self._change = change
        self._tokens: list[Token[Options]] = []

    def __enter__(self) -> Self:
        self._tokens.append(_options.set(self._change(current_options())))
        return self

    def __exit__(self, *error: object) -> None:
        _options.reset(self._tokens.pop())


class OptimizationPassGuard(Scope):
    """An OptimizationPassGuard switches a pass on or off for a block."""

    def __init__(self, optimization: type[Pass], enabled: bool = True) -> None:
        place = {place_of(optimization)}
        super().__init__(
            lambda now: replace(now, disabled=now.disabled - place if enabled else now.disabled | place)
        )


class ReplacePass(Scope):
    """ReplacePass runs your own subclass of a pass in the place of that pass, for a block."""

    def __init__(self, replacement: type[Pass]) -> None:
        place = place_of(replacement)
        super().__init__(
            lambda now: replace(now, passes=(*now.passes[:place], replacement, *now.passes[place + 1 :]))
        )
