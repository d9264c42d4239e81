"""Ray as a launcher: a placement group for each slice, and ranks in its bundles."""
