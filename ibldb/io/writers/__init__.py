"""The formats that rows are written in, other than text."""
