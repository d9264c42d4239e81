"""This package handles processes at the level of the system: signals, children and how they end."""
