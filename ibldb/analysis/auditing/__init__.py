"""Which instances are wrong or not needed."""
