"""A designer's calendar: reading its file, dealing days, auditing them, and adding more."""
