"""A controller, which starts ranks and writes their report, gives each of them these settings."""

import json
import os
from dataclasses import asdict, dataclass, field
from typing import Any

import pytest

SETTINGS_VARIABLE = "FUSION_HARNESS_RANK_SETTINGS"

#: Other plugins draw these at random in each process, and all ranks need the same.
_SEED_OPTIONS = ("randomly_seed", "random_order_seed")


@dataclass(frozen=True)
class RankSettings:
    """What a rank needs to know beside pytest's arguments."""

    #: Marks the lines of rank 0's output that belong to the journal.
    tag: str
    #: The socket at which a debugger borrows the user's terminal.
    terminal: str
    #: Values that replace those of pytest's options.
    options: dict[str, Any] = field(default_factory=dict)
    #: How many tests earlier ranks have run.
    done: int = 0
    is_on_terminal: bool = False
    #: Whether the ranks run the tests that plain pytest sends them, and not all that they collect.
    is_on_demand: bool = False
    #: The pairs of an executor and a backend that plain pytest has named its tests by.
    pairs: list[list[str]] = field(default_factory=list)

    def as_variables(self) -> dict[str, str]:
        """Return the environment that carries these settings."""
        return {SETTINGS_VARIABLE: json.dumps(asdict(self), default=str)}

    def override(self, namespace: object) -> None:
        """Put `options` into pytest's parsed arguments, where their plugins are installed."""
        vars(namespace).update({name: self.options[name] for name in self.options.keys() & vars(namespace)})


#: A rank that a controller has started keeps its settings here.
SETTINGS = pytest.StashKey[RankSettings]()


def take_settings() -> RankSettings | None:
    """Return this rank's settings and remove them, so that a pytest which a test starts gets none."""
    text = os.environ.pop(SETTINGS_VARIABLE, None)
    return RankSettings(**json.loads(text)) if text else None


def seeds_among(options: dict[str, Any]) -> dict[str, Any]:
    """Return the options that seed other plugins."""
    return {name: options[name] for name in _SEED_OPTIONS if name in options}
