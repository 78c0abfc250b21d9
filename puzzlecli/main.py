"""The entry point. It imports little, so that Ctrl-C is handled from the first moments."""

import gc
import os
import sys

from puzzlecli.signals import INTERRUPTED, KILLED, Signals


def main() -> None:
    signals = Signals()
    try:
        signals.listen()
        # Searches make many small tuples and no cycles, so frequent collections only cost time.
        gc.set_threshold(50_000)
        # A daemon may start us with a standard stream closed, which Python gives as None.
        for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
            if getattr(sys, name) is None:
                setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115

        from puzzlecli.cli import run
        from puzzlecore.budget import count_start_up

        count_start_up()
        run()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except Exception:
        # A library that is interrupted as it loads may raise an error of its own instead.
        if not signals.received:
            raise
        sys.exit(KILLED + signals.received)
    finally:
        # Python's last collections would spend half a second on numba's objects.
        gc.freeze()
