"""The check of ops, run over torch's own database of ops and their samples."""
