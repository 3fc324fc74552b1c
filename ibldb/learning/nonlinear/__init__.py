"""Learns the non-linear distance that `features/transforms/learned.py` applies."""
