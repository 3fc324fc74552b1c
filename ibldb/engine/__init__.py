"""What the verbs do to a stored collection: query, write, keep up, take back, export and examine."""
