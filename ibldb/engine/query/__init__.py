"""From queries to answers: plan, search until certain, vote."""
