"""Taking changes back: `undo`, and `forget`."""
