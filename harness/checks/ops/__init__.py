"""One torch function through DTensor under many placements, checked against the plain call."""
