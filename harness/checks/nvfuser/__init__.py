"""The checks on a user's own nvFuser `FusionDefinition`."""
