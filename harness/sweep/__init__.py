"""The sweep runs the check of ops over torch's own database of ops and their samples."""
