"""What `fusion-harness test` tells each world that it starts."""

import json
import os
from dataclasses import asdict, dataclass

ORDERS_VARIABLE = "FUSION_HARNESS_ORDERS"


@dataclass(frozen=True)
class Orders:
    #: Marks the lines of rank 0's stdout that belong to the journal.
    tag: str
    #: How many tests earlier worlds have run, and how many failures count towards --maxfail.
    done: int = 0
    failures: int = 0
    is_on_terminal: bool = False

    def as_variables(self) -> dict[str, str]:
        return {ORDERS_VARIABLE: json.dumps(asdict(self))}


def take_orders() -> Orders | None:
    """Removes them, so that a pytest which a test starts doesn't obey them too."""
    text = os.environ.pop(ORDERS_VARIABLE, None)
    return Orders(**json.loads(text)) if text else None
