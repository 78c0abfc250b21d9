"""The sandbox in a window."""
