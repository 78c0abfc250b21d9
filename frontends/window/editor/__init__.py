"""The level editor in the window."""
