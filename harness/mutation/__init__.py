"""Measuring the harness itself: faults are planted one at a time, and the suites must catch each.

A fault patches production code from here. That code has no hook for it, and no check knows of it.
"""
