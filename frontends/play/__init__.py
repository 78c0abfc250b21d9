"""Playing a puzzle, with no screen in sight: undo, the timer, hints, history and personal bests."""
