"""From checked rows to the vectors that are searched."""
