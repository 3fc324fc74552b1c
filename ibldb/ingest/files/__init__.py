"""One reader for each format. Its library is loaded when a file needs it."""
