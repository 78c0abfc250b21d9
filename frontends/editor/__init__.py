"""The level editor, less its window: undo, figures, drafts, and the pack being edited."""
