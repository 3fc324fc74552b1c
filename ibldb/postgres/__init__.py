"""Connections to PostgreSQL, and the embedded server."""
