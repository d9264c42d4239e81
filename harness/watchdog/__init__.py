"""The watchdog is a process beside each rank that reports its crash or hang."""
