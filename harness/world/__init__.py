"""This package tells a process which rank it is, and carries messages between ranks. It imports no torch."""
