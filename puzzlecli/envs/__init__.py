"""Gymnasium environments. Importing this registers them."""

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "puzzlecli.envs needs Gymnasium; install puzzlecli with its extra 'gym', "
        "as in: pip install '.[gym]'",
        name=error.name,
    ) from None

from puzzlecli.startup.clashes import LAYERS, check_names

check_names(LAYERS)

for _name, _game, _actions, _most_steps in (
    ("IceCream", "icecream", "keys", 500),
    ("GetItOut", "getitout", "keys", 500),
    ("Blobs", "blobs", "rounds", 50),
    ("Cloth", "cloth", "cells", 500),
):
    gymnasium.register(
        f"puzzlecli/{_name}-v0",
        "puzzlecli.envs.environment:PuzzleEnv",
        max_episode_steps=_most_steps,
        kwargs={"game": _game, "actions": _actions},
    )
