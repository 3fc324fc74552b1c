"""The vote, neighbourhoods and brute-force search: NumPy only."""
