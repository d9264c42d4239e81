"""`Fusion`, put together from one class for each family of ops."""

from harness.fusion.builder.basic import BasicOps


class Fusion(BasicOps):
    """A computation over device meshes. Each op checks its arguments and infers its sharding as it is added."""
