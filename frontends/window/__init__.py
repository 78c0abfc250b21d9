"""Windows and pictures, drawn with pygame. One shell serves every game; `views` has their parts."""

import os

# pygame greets on standard output, where only results belong.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

# Both install as `pygame`. The original would fail later, on the first call that it lacks.
if not getattr(pygame, "IS_CE", False):
    raise ImportError("another pygame is installed in its place", name="pygame")
