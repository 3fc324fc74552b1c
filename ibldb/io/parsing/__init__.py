"""From values as a source spells them to canonical cells: missing values, numbers and dates."""
