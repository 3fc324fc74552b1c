"""From arrays, frames and files to checked rows."""
