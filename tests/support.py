"""What many tests need: the real command, the stored cases, and a search with no cleverness."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from collections import deque
from pathlib import Path

from puzzlecore.games.puzzle import IllegalMoveError

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "puzzlecli"]

ONE_MOVE = "30002999999999999999999999999"
BEST_152 = "01703041322272830324251617290"
NO_WIN = "04455999999999999999999999999"
TWO_BALLS = "getitout:.o.x/x..o/xx..:B3,T0"


def run(*args, stdin=None, env=None, **options):
    result = subprocess.run(
        [*COMMAND, *map(str, args)],
        input=stdin or "",
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, **(env or {})},
        timeout=150,
        **options,
    )
    assert "Traceback" not in result.stderr, result.stderr
    return result


def run_json(*args, code=0, **options):
    result = run(*args, "--json", **options)
    assert result.returncode == code, result.stderr
    return json.loads(result.stdout)


def start(*args, **options):
    """The command in a process group of its own, as a shell would start it."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "stdin": subprocess.PIPE}
    return subprocess.Popen(
        [*COMMAND, *map(str, args)], start_new_session=True, **{**pipes, **options}
    )


def on_terminal(*args, env=None):
    """All that the command prints to a terminal."""
    ours, theirs = os.openpty()
    environment = {**os.environ, "TERM": "xterm-256color", "NO_COLOR": "", **(env or {})}
    with start(*args, stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        printed = b""
        try:
            while chunk := os.read(ours, 65536):
                printed += chunk
        except OSError:  # How Linux says that the other end has closed.
            pass
    os.close(ours)
    return printed.decode()


def interrupted_once_shown(pattern, *args):
    """Press Ctrl-C when the pattern shows on a terminal that only stderr goes to.

    Waiting for the text, not for a time, holds on a machine of any speed.
    """
    ours, theirs = os.openpty()
    with start(*args, stderr=theirs, env={**os.environ, "TERM": "xterm-256color"}) as process:
        os.close(theirs)
        shown = b""
        while not re.search(pattern.encode(), shown):
            shown += os.read(ours, 65536)
        os.killpg(process.pid, signal.SIGINT)
        printed, _ = process.communicate(timeout=30)
    os.close(ours)
    return subprocess.CompletedProcess(args, process.returncode, printed, shown)


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.01)
    return result


def cases(name):
    lines = (ROOT / "tests" / "cases" / f"{name}.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def fewest_moves(puzzle, moves):
    """Best by breadth-first search over the rules alone, or None."""
    depth, queue = {puzzle.start: 0}, deque([puzzle.start])
    while queue:
        state = queue.popleft()
        if puzzle.won(state):
            return depth[state]
        for move in moves:
            try:
                after = puzzle.step(state, move)
            except IllegalMoveError:
                continue
            if after not in depth and not puzzle.loss(after):
                depth[after] = depth[state] + 1
                queue.append(after)
    return None


class Clock:
    """Stands still until a test moves it."""

    now = 0.0

    def __call__(self):
        return self.now
