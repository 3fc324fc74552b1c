"""Whether the data suits kNN."""
