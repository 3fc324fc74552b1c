"""What keeps the statistics, the points and the index in step with the instances."""
