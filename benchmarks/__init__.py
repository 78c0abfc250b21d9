"""Every published figure, each measured beside a baseline in the same run."""

import frontends.window  # noqa: F401  # It silences pygame's greeting, so it must come first.
