"""A Wordle solver. It shares only dictionaries and the plot style with the ladders."""
