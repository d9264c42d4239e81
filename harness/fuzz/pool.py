"""Crews side by side. Results come in the order of the cases, so their number changes only the speed."""

from collections import deque
from collections.abc import Sequence
from contextlib import ExitStack
from itertools import cycle

from harness.fuzz.crew import Crew
from harness.fuzz.result import Result
from harness.fuzz.worker import Order

_ORDERS_FOR_A_CREW = 8


class Pool:
    def __init__(self, crews: Sequence[Crew]) -> None:
        self.capacity = _ORDERS_FOR_A_CREW * len(crews)
        self._crews, self._turns = crews, cycle(crews)
        #: The crew of each order that is out.
        self._busy: deque[Crew] = deque()

    @property
    def starts(self) -> int:
        return sum(crew.starts for crew in self._crews)

    def run(self, order: Order) -> Result:
        """No other order may be out."""
        self._crews[0].submit(order)
        return self._crews[0].next_result()

    def submit(self, order: Order) -> None:
        self._busy.append(next(self._turns))
        self._busy[-1].submit(order)

    def next_result(self) -> Result:
        return self._busy.popleft().next_result()

    def forget_orders(self) -> None:
        self._busy.clear()
        for crew in self._crews:
            crew.forget_orders()

    def close(self) -> None:
        with ExitStack() as stack:
            for crew in self._crews:
                stack.callback(crew.close)
