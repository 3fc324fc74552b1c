"""A collection's history, kept as an undo log: the past is the present with the later changes taken back.

The table `history` has a row for each change, and `versions_<n>` has what each instance was before it. Rows
get their numbers and times from a trigger as their transaction commits, and have none until then.
"""
