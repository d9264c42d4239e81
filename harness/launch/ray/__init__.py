"""This package starts ranks on Ray, with a placement group for each slice and ranks in its bundles."""
