"""What an executor says about an output, which validation holds it to."""

from dataclasses import dataclass

from harness.layout.allocation import Order
from harness.layout.box import Shape
from harness.layout.sharding import Sharding


@dataclass(frozen=True)
class Declared:
    """Declared holds what an executor says about one output. A field is None where it says nothing."""

    #: The order that the shard is dense in.
    allocation: Order | None = None
    #: The shape of the whole tensor.
    shape: Shape | None = None
    sharding: Sharding | None = None
    #: False where it says that the tensor has gaps or repeats, as a broadcast view does.
    dense: bool = True
