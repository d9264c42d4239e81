"""Immutable values that say where data lives. Imports no torch."""
