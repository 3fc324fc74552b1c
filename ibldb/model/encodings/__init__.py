"""How the columns without measures become coordinates: categories, and text with or without a model."""
