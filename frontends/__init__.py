"""Puzzles as text, pictures and windows."""
