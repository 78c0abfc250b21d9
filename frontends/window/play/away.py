"""Stopping the timer while the player is in another window."""

import pygame

from frontends.play.attempt import Attempt
from puzzlecore.games.puzzle import SomeMove, SomeState

AnyAttempt = Attempt[SomeState, SomeMove]


class AwayTimer:
    """A timer that pauses an attempt while the window is minimised or lacks the focus."""

    def __init__(self) -> None:
        self._minimised = self._unfocused = False
        self._paused: AnyAttempt | None = None

    def handle(self, event: pygame.event.Event, attempt: AnyAttempt | None) -> None:
        """Take one of the `ATTENTION_EVENTS`."""
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self._unfocused = event.type == pygame.WINDOWFOCUSLOST
        else:
            self._minimised = event.type == pygame.WINDOWMINIMIZED
        if attempt:
            self.pause_if_away(attempt)
        if not (self._minimised or self._unfocused):
            if attempt and attempt is self._paused:
                attempt.resume()
            self._paused = None

    def pause_if_away(self, attempt: AnyAttempt) -> None:
        if attempt.running and (self._minimised or self._unfocused):
            self._paused = attempt
            attempt.pause()
