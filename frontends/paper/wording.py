"""What is printed about a game, a puzzle and its answer."""

import functools

from frontends.art import artwork_for
from frontends.art.on_paper import OnPaper
from frontends.paper.lettering import Lettering
from frontends.publication import Item
from puzzlecore.games.notation import read_gameid
from puzzlecore.games.puzzle import AnyPuzzle, SomeMove
from puzzlecore.words import counted

KEYS_IN_GROUP = 5
MOVES_IN_EXAMPLE = 3


def on_paper(game: str) -> OnPaper[AnyPuzzle, SomeMove]:
    artwork = artwork_for(game)
    return artwork.on_paper or OnPaper(rules=(*artwork.help, _how_to_answer(artwork.sample)))


@functools.cache
def _how_to_answer(sample: str) -> str:
    """For a game that does not say, an example of its notation: some legal moves of its sample."""
    puzzle = read_gameid(sample)
    state, moves = puzzle.start, list[SomeMove]()
    for _ in range(MOVES_IN_EXAMPLE):
        if (move := next(puzzle.legal_moves(state), None)) is None:
            break
        state = puzzle.step(state, move)
        moves.append(move)
    example = f", in this form: {puzzle.write_moves(moves)}" if moves else "."
    return f"Write your {puzzle.move_name}s in order{example}"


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


def marks_in_table(item: Item) -> str:
    """As `marks_in_key`, in fewer words."""
    brief = marks(item)
    return brief if brief == marks_in_key(item) else f"{brief}; scores {item.answer.score}"


def gap_in_solution(item: Item) -> str:
    return "   " if item.answer.moves else " "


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
