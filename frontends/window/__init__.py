"""Windows and pictures, drawn with pygame. One shell serves every game; `views` has their parts."""

import os

# pygame greets on standard output, where only results belong.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
