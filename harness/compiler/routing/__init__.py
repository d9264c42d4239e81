"""Which collectives take a tensor from one sharding to another."""
