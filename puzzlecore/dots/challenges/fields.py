"""The JSON of challenges and solutions, with messages that name the entry at fault."""

from collections.abc import Callable
from typing import Any, TypeVar

from puzzlecore import jsontext
from puzzlecore.dots.challenges.rules import Challenge, Goal, Pieces, piece_name
from puzzlecore.dots.kinds import FILTER, FITTINGS, Material, bits
from puzzlecore.dots.scene_fields import (
    MAX_CELLS,
    MAX_STEPS,
    ROLES,
    Stroke,
    check_coverage,
    check_names,
    read_material,
    read_rect,
    read_stroke,
    read_whole,
)
from puzzlecore.dots.world import World
from puzzlecore.errors import InputError
from puzzlecore.games.grid import Size
from puzzlecore.words import quoted

MAX_WITHIN = 100_000
MAX_GOALS, MAX_BUDGET_ENTRIES, MAX_PIECES = 32, 32, 10_000
MAX_SOLUTION_BYTES = 1 << 23

Entry = TypeVar("Entry")


def challenge_of(world: World) -> Challenge | None:
    """The task that a world's scene sets, if any."""
    return None if world.challenge is None else read_challenge(world.challenge, world.size)


def read_challenge(fields: object, size: Size) -> Challenge:
    if not isinstance(fields, dict):
        raise InputError('"challenge" must be an object with "within", "budget" and "goals"')
    check_names(fields, ("within", "budget", "goals", "solution"))
    within = read_whole(fields.get("within"), '"within"', MAX_WITHIN, least=1)
    budget: dict[Material, int] = {}

    def add_to_budget(entry: object) -> None:
        material, cells = _allowance(entry)
        if material in budget:
            raise InputError(f"an earlier entry already allows {piece_name(material)}")
        budget[material] = cells

    _entries(fields.get("budget"), '"budget"', "budget entry", MAX_BUDGET_ENTRIES, add_to_budget)
    goals = _entries(fields.get("goals"), '"goals"', "goal", MAX_GOALS, lambda g: _goal(g, size))
    if not goals:
        raise InputError('"goals" must have at least one goal')
    challenge = Challenge(within, budget, goals)
    if fields.get("solution") is None:
        return challenge
    try:
        solution = read_solution(fields["solution"], size)
        if refusal := challenge.refusal(solution):
            raise InputError(refusal)
    except InputError as error:
        raise InputError(f'in the stored "solution", {error}') from None
    return challenge._replace(solution=solution)


def read_solution(entries: object, size: Size) -> Pieces:
    """A solution's pieces. Whether a budget allows them is for `Challenge.refusal` to say."""
    pieces = _entries(entries, "a solution", "entry", MAX_PIECES, lambda e: read_stroke(e, size))
    check_coverage(pieces, size)
    return pieces


def open_solution(path: str, size: Size) -> Pieces:
    try:
        entries = jsontext.read_document(path, MAX_SOLUTION_BYTES)
        if not isinstance(entries, list):
            raise InputError('it must be a list, such as [{"dot": "1111", "rect": [9, 0, 1, 5]}]')
        return read_solution(entries, size)
    except InputError as error:
        raise InputError(f"cannot open the solution {quoted(path, 200)}: {error}") from None


def _entries(
    entries: object, whole: str, part: str, most: int, read: Callable[[object], Entry]
) -> list[Entry]:
    if not isinstance(entries, list):
        raise InputError(f"{whole} must be a list")
    if len(entries) > most:
        raise InputError(f"{whole} has more than the limit of {most:,} entries")
    found = []
    for number, entry in enumerate(entries, start=1):
        try:
            found.append(read(entry))
        except InputError as error:
            raise InputError(f"{part} {number}: {error}") from None
    return found


def _allowance(entry: object) -> tuple[Material, int]:
    if not isinstance(entry, dict):
        raise InputError('it must be an object, such as {"dot": "1111", "cells": 40}')
    check_names(entry, (*ROLES, "form", "cells"))
    return read_material(entry), read_whole(entry.get("cells"), '"cells"', MAX_CELLS)


def _goal(entry: object, size: Size) -> Goal:
    if not isinstance(entry, dict) or "dot" not in entry:
        raise InputError('it must be an object with "dot", "rect", and "at_least" or "at_most"')
    check_names(entry, ("dot", "form", "rect", "at_least", "at_most"))
    (_, kind, form), rect = read_material(entry), read_rect(entry, size)
    if kind & FILTER:
        raise InputError("a goal counts a moving dot, so its first bit must be 0")
    if 0 in rect[2:]:
        raise InputError('"rect" must hold at least one cell')
    bounds = {
        name: read_whole(entry[name], f'"{name}"', MAX_STEPS)
        for name in ("at_least", "at_most")
        if name in entry
    }
    if not bounds:
        raise InputError('it needs "at_least" or "at_most"')
    goal = Goal(kind, form, rect, **bounds)
    if not goal.holds(goal.at_least):
        raise InputError('"at_least" is above "at_most"')
    return goal


def challenge_json(challenge: Challenge) -> dict[str, Any]:
    """A scene's "challenge". Put it in `World.challenge`, and saving the world keeps it."""
    fields = {
        "within": challenge.within,
        "budget": [{**_material_json(m), "cells": n} for m, n in challenge.budget.items()],
        "goals": [_goal_json(goal) for goal in challenge.goals],
    }
    if challenge.solution is not None:
        fields["solution"] = solution_json(challenge.solution)
    return fields


def solution_json(pieces: Pieces) -> list[dict[str, Any]]:
    return [_piece_json(piece) for piece in pieces]


def _piece_json(piece: Stroke) -> dict[str, Any]:
    material, *rect, density = piece
    return {**_material_json(material), "rect": rect} | (
        {"density": density} if density < 1 else {}
    )


def _goal_json(goal: Goal) -> dict[str, Any]:
    fields = {**_material_json(Material("dot", goal.kind, goal.form)), "rect": list(goal.rect)}
    if goal.at_least or goal.at_most is None:
        fields["at_least"] = goal.at_least
    if goal.at_most is not None:
        fields["at_most"] = goal.at_most
    return fields


def _material_json(material: Material) -> dict[str, Any]:
    role, kind, form = material
    if role in FITTINGS:
        return {"fitting": role}
    return {role: bits(kind)} if form == "liquid" else {role: bits(kind), "form": form}
