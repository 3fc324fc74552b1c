"""The SQL of following a table: its trigger, the queue of changed keys, reading its rows, and the output."""
