"""`Fusion`, put together from one class for each family of ops."""

from harness.fusion.builder.pencil import PencilOps
from harness.fusion.builder.transformer import TransformerOps


class Fusion(TransformerOps, PencilOps):
    """A Fusion is a computation over device meshes.

    Each op checks its arguments and infers its sharding at once.
    """
