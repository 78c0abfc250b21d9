"""Telling an Enter that asks to go on from a repeat of the one that made the winning move."""

import math

AFTER_WIN_SECONDS = 0.7
BETWEEN_PRESSES_SECONDS = 0.3


class WinningEnter:
    def __init__(self) -> None:
        self._quiet_from = -math.inf

    def made_win(self, now: float) -> None:
        self._quiet_from = now + AFTER_WIN_SECONDS

    def may_repeat(self, now: float) -> bool:
        return now < self._quiet_from

    def is_repeat(self, now: float) -> bool:
        """Take a press of Enter. A run of quick presses is all repeats, however long it lasts."""
        if repeat := self.may_repeat(now):
            self._quiet_from = max(self._quiet_from, now + BETWEEN_PRESSES_SECONDS)
        return repeat
