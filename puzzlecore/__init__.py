"""The rules of each game, and the little that every other layer needs."""
