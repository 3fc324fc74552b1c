"""Checks and repairs. It lies above `Collection`, as a repair may be any of its verbs."""
