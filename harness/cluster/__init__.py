"""Who am I, the control plane between ranks, launchers and link throttling. Imports no torch."""
