"""This package runs one torch function through DTensor under many placements, against the plain call."""
