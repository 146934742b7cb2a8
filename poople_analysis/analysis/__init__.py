"""What is too long, or too slow, for a notebook cell. Par tables go in, and DataFrames come out."""
