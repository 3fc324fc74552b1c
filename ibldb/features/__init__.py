"""From the data that users have to the vectors that are searched."""
