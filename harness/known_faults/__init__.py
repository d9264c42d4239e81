"""The faults of other systems that we know of: the list, and a case file for each."""
