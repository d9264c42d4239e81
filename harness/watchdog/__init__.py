"""The watchdog is a process beside each rank that reports the rank's crash or hang."""
