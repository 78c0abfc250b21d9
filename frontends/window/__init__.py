"""Windows and pictures, drawn with pygame. One shell serves every game."""

import os
import warnings

# pygame greets on standard output, where only results belong.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

with warnings.catch_warnings():
    warnings.filterwarnings("ignore", "pkg_resources")  # The original pygame warns of it.
    import pygame

# Both install as `pygame`. The original would fail later, on the first call that it lacks.
if not getattr(pygame, "IS_CE", False):
    raise ImportError("another pygame has replaced its files", name="pygame")
