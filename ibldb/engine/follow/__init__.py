"""Keeps a collection in step with a SQL table, and that table's rows without a label decided."""
