"""PyTorch DTensor as a system under test."""
