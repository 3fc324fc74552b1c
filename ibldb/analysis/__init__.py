"""Functions over a collection that change nothing: evaluation, tuning, diagnosis and audit."""
