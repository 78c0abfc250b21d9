"""What is printed about a game, a puzzle and its answer."""

from frontends.art import artwork_for
from frontends.art.on_paper import OnPaper
from frontends.paper.lettering import Lettering
from frontends.publication import Item
from puzzlecore.games.puzzle import AnyPuzzle, SomeMove
from puzzlecore.words import counted

KEYS_IN_GROUP = 5


def on_paper(game: str) -> OnPaper[AnyPuzzle, SomeMove]:
    artwork = artwork_for(game)
    return artwork.on_paper or OnPaper(rules=artwork.help)


def heading(number: int, item: Item, lettering: Lettering) -> str:
    return f"{number}. {lettering.clean(item.name)}".rstrip()


def credit(item: Item, lettering: Lettering) -> str:
    author, pack = lettering.clean(item.author), lettering.clean(item.pack)
    if author and pack:
        return f"By {author}, from {pack}"
    return f"By {author}" if author else (pack and f"From {pack}")


def marks(item: Item) -> str:
    """Best or Par, as the window gives them, or why there is neither."""
    answer = item.answer
    if answer.status == "unsolvable":
        return "Unsolvable (proved)"
    par = "" if item.par is None else f"Par {item.par or 'is any win'}, "
    if answer.status == "unknown":
        return f"{par}no solution found" if par else "No solution found; there may be one"
    if answer.score is not None:
        if answer.optimal:
            return f"{par}Best {answer.score}"
        if item.by_solver:
            return f"{par}Solver {answer.score} (not proved best)"
        return par.removesuffix(", ") or f"Par {answer.score} (not proved best)"
    moves = counted(len(answer.moves), item.puzzle.move_name)
    return f"Best {moves}" if answer.optimal else f"Par {moves} (not proved best)"


def marks_in_key(item: Item) -> str:
    """The marks, and the answer's score where none of them gives it."""
    answer = item.answer
    if answer.score is None or item.par is None or answer.optimal or item.by_solver:
        return marks(item)
    return f"{marks(item)}. This answer scores {answer.score} (not proved best)"


def solution(item: Item) -> str:
    """The moves. Those that are single letters come in groups, which are easier to follow."""
    answer = item.answer
    if answer.status != "solved":
        reason = answer.reason or ""
        return reason[:1].upper() + reason[1:]
    if not answer.moves:
        return "It is solved as it stands."
    text = item.puzzle.write_moves(answer.moves)
    if len(text) != len(answer.moves):
        return text
    return " ".join(text[at : at + KEYS_IN_GROUP] for at in range(0, len(text), KEYS_IN_GROUP))
