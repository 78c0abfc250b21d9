"""Steps a second in Gymnasium, with random actions and a reset after each episode."""

import functools
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gymnasium

import puzzlecli
import puzzlecli.envs
from benchmarks.measure import Figure, quickest
from puzzlecore.rng import Rng

STEPS = 50_000
PACK = 10_000


def _play(env: gymnasium.Env[Any, Any], steps: int) -> None:
    env.reset(seed=1)
    for action in _actions()[:steps]:
        _, _, terminated, truncated, _ = env.step(action)
        if terminated or truncated:
            env.reset()


@functools.cache
def _actions() -> list[int]:
    rng = Rng(1)
    return [rng.below(4) for _ in range(STEPS)]


def figures(folder: Path) -> Iterator[Figure]:
    lake = functools.partial(_play, gymnasium.make("FrozenLake-v1"), STEPS)
    for name in ("IceCream", "GetItOut"):
        [record] = puzzlecli.generate(name.lower(), seed=1)
        # The lake has one map, so the target is for one puzzle.
        cases: list[tuple[str, int, dict[str, Any], float | None]] = [
            ("one puzzle", STEPS, {"gameid": record["gameid"]}, 0.5),
            ("a new puzzle each episode", STEPS // 20, {}, None),
        ]
        if name == "GetItOut":
            pack = [each["gameid"] for each in puzzlecli.generate("getitout", count=PACK, seed=1)]
            cases.append((f"drawn from a pack of {PACK:,}", STEPS, {"input": pack}, 0.4))
        for what, steps, options, target in cases:
            env = gymnasium.make(f"puzzlecli/{name}-v0", **options)
            ours, theirs = quickest(5, functools.partial(_play, env, steps), lake)
            rate, baseline = steps / ours, STEPS / theirs
            yield Figure(
                f"`{name}-v0`, {what}",
                f"{rate:,.0f} steps/s",
                f"`FrozenLake-v1`: {baseline:,.0f}/s",
                rate / baseline,
                f"at least {target}" if target else "",
                rate / baseline >= target if target else None,
            )
