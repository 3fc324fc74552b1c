"""What a collection's first table implies: its features, their kinds, and the task."""
