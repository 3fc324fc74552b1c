"""Describing, exporting and restoring collections."""
