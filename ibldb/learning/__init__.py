"""From labelled rows in memory to a distance, a vote and a calibration. It knows no database."""
