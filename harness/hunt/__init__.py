"""Looking for faults that nobody wrote a test for."""
