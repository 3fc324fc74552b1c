"""Describing, checking, exporting and restoring collections."""
