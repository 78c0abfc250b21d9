"""The sandbox with no window: its pictures, and the tools that edit it."""
