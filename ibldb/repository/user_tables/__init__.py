"""Users' own SQL tables: read as data or queries, and written by `predict_into`."""
