"""The op table, in `table.OPS`. Each module of ops lists its own in `ENTRIES`."""
