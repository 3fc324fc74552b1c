"""From rows to answers, in NumPy alone: the columns, the encoder, the distance, the vote and the predictor."""
