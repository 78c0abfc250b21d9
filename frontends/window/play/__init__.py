"""The screen for playing a puzzle, and its dialogs."""
