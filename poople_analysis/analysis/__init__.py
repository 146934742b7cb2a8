"""Analyses: each takes graphs or par tables and returns a DataFrame. None prints or plots."""
