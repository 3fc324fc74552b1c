"""Files as tables: what all formats share, with the readers in `formats/`."""
