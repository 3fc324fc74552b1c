"""How well a collection predicts."""
