"""Filters in SQL: as conditions on the instances, and as tags inside a search."""
