"""Making up fusions from a series of small choices."""
