"""Makes the pytest processes of all ranks act as one run. docs/launchers.md describes the result."""
