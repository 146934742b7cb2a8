"""For players: the daily puzzle, a round against par, and looking a word up."""
