"""Gymnasium environments. Importing this registers them."""

from typing import cast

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


def _register() -> None:
    # Imported only after the check, which explains a package that has taken one of our names.
    from puzzlecli.games import Game
    from puzzlecore.games import GAMES, working_games
    from puzzlecore.games.puzzle import AnyPuzzle, SomeMove, SomeState

    for name in working_games():
        if environment := cast("Game[AnyPuzzle, SomeState, SomeMove]", GAMES[name]).environment:
            gymnasium.register(
                f"puzzlecli/{environment.name}-v0",
                "puzzlecli.envs.environment:PuzzleEnv",
                max_episode_steps=environment.most_steps,
                kwargs={"game": name, "actions": environment.actions},
            )


_register()
