"""Checking a scene's JSON, with a message that names the field at fault."""

import base64
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from puzzlecore.dots.kinds import FILTER, FITTINGS, FORMS, Material, Rect
from puzzlecore.dots.layers import LIQUID_NAMES
from puzzlecore.dots.layers import NAMES as LAYER_NAMES
from puzzlecore.errors import InputError, one_of
from puzzlecore.games.grid import Size, check_size
from puzzlecore.rng import MASK64

FIRST_SCHEMA, SCHEMA = 1, 2
"""The second adds powder, gas, heat and challenges."""
USUAL_SIZE = Size(100, 200)
MAX_SIDE, MAX_CELLS = 8192, 1 << 25
MAX_STROKES, MAX_PAINTED_CELLS = 100_000, 1 << 28
MAX_STEPS = 2**53 - 1

ROLES = ("dot", "source", "drain", "fitting")
REMARKS = ("name", "comment", "note", "description", "$schema")


class Stroke(NamedTuple):
    material: Material
    top: int
    left: int
    height: int
    width: int
    density: float

    def stretched(self, old: Size, new: Size) -> "Stroke":
        """The same paint on another size. Both edges are scaled, so walls that met still meet."""

        def span(start: int, length: int, axis: int) -> tuple[int, int]:
            first, end = (edge * new[axis] // old[axis] for edge in (start, start + length))
            return first, max(end - first, min(length, 1))

        (top, height), (left, width) = (
            span(self.top, self.height, 0),
            span(self.left, self.width, 1),
        )
        return self._replace(top=top, left=left, height=height, width=width)


class Fields(NamedTuple):
    size: Size
    seed: int
    steps: int
    layers: dict[str, bytes]
    strokes: Sequence[Stroke]
    remarks: dict[str, Any]
    challenge: object
    """The scene's "challenge", unread, or None."""


def check_field_size(size: Size) -> Size:
    if check_size(size, MAX_SIDE).area > MAX_CELLS:
        raise InputError(f"the size is {size}, but the limit is {MAX_CELLS:,} cells")
    return size


def read_fields(scene: object) -> Fields:
    if not isinstance(scene, dict) or "gameid" in scene or "checksum" in scene:
        raise InputError('it is not a scene, which is one JSON object with "size" and "paint"')
    schema = read_whole(scene.get("schema", FIRST_SCHEMA), '"schema"', MASK64)
    if not FIRST_SCHEMA <= schema <= SCHEMA:
        advice = "; upgrade puzzlecli" if schema > SCHEMA else ""
        raise InputError(f"it has schema {schema}, and this version reads 1 and {SCHEMA}{advice}")
    check_names(scene, ("schema", "size", "seed", "steps", "state", "paint", "challenge"))
    _check_schema(scene, ["challenge"], schema)
    size = check_field_size(
        Size(*_wholes(scene.get("size", [*USUAL_SIZE]), "size", "rows, columns"))
    )
    return Fields(
        size,
        read_whole(scene.get("seed", 0), '"seed"', MASK64),
        read_whole(scene.get("steps", 0), '"steps"', MAX_STEPS),
        _layers(scene.get("state", {}), schema),
        _strokes(scene.get("paint", []), size, schema),
        {name: scene[name] for name in REMARKS if name in scene},
        scene.get("challenge"),
    )


def _check_schema(fields: Collection[str], newer: Collection[str], schema: int) -> None:
    for name in newer:
        if name in fields and schema == FIRST_SCHEMA:
            raise InputError(f'"{name}" needs "schema": {SCHEMA} at the top of the scene')


def check_names(fields: dict[str, Any], known: Collection[str]) -> None:
    """Refuse unknown fields, since a mistyped one would be ignored in silence."""
    for name in fields:
        if name not in known and name not in REMARKS:
            one_of(name, known, "field")


def read_whole(value: object, what: str, most: int, least: int = 0) -> int:
    if isinstance(value, float) and value.is_integer() and value < 2**53:
        value = int(value)
    if type(value) is not int or not least <= value <= most:
        raise InputError(f"{what} must be a whole number from {least} to {most:,}")
    return value


def _wholes(value: object, name: str, parts: str) -> list[int]:
    if not isinstance(value, list) or len(value) != parts.count(",") + 1:
        raise InputError(f'"{name}" must be [{parts}]')
    return [read_whole(each, f'each part of "{name}"', 10**12) for each in value]


def _layers(state: object, schema: int) -> dict[str, bytes]:
    if not isinstance(state, dict):
        raise InputError('"state" must be an object')
    _check_schema(state, LAYER_NAMES[len(LIQUID_NAMES) :], schema)
    try:
        return {
            one_of(name, LAYER_NAMES, "layer"): base64.b64decode(text)
            for name, text in state.items()
        }
    except InputError:
        raise
    except (TypeError, ValueError):
        raise InputError('"state" is damaged: it is not base64') from None


def _strokes(entries: object, size: Size, schema: int = SCHEMA) -> list[Stroke]:
    if not isinstance(entries, list):
        raise InputError('"paint" must be a list')
    if len(entries) > MAX_STROKES:
        raise InputError(f'"paint" has more than the limit of {MAX_STROKES:,} entries')
    strokes = []
    for number, entry in enumerate(entries, start=1):
        try:
            strokes.append(read_stroke(entry, size, schema))
        except InputError as error:
            raise InputError(f"paint entry {number}: {error}") from None
    return strokes


def check_coverage(strokes: Sequence[Stroke], size: Size) -> None:
    if sum(stroke.height * stroke.width for stroke in strokes) > MAX_PAINTED_CELLS:
        raise InputError(
            f'at {size}, "paint" covers more than the limit of {MAX_PAINTED_CELLS:,} cells in all'
        )


def read_material(entry: dict[str, Any]) -> Material:
    """What an entry's "dot", "source", "drain" or "fitting" names, with any "form"."""
    roles: list[Any] = [role for role in ROLES if role in entry]
    if len(roles) != 1:
        raise InputError('it needs exactly one of "dot", "source", "drain" and "fitting"')
    [role] = roles
    if role == "fitting":
        material = Material(_word(entry, role, FITTINGS))
    else:
        digits = entry[role].strip() if isinstance(entry[role], str) else ""
        if len(digits) != 4 or digits.strip("01"):
            raise InputError(f'"{role}" must be four bits in quotes, such as "0100"')
        material = Material(role, int(digits, 2))
    if role == "source" and material.kind & FILTER:
        raise InputError("a source gives a moving dot, so its first bit must be 0")
    if "form" not in entry:
        return material
    if role in ("drain", "fitting") or material.kind & FILTER:
        raise InputError(f'a {"filter" if role == "dot" else material.role} has no "form"')
    return material._replace(form=_word(entry, "form", FORMS))


def _word(entry: dict[str, Any], name: str, known: Sequence[str]) -> Any:
    if not isinstance(entry[name], str):
        raise InputError(f'"{name}" must be a word in quotes, such as "{known[1]}"')
    return one_of(entry[name], known, name)


def read_rect(entry: dict[str, Any], size: Size) -> Rect:
    top, left, height, width = _wholes(entry.get("rect"), "rect", "top, left, height, width")
    if top + height > size.rows or left + width > size.cols:
        raise InputError(f'"rect" reaches past the edge of the {size} field')
    return top, left, height, width


def read_stroke(entry: object, size: Size, schema: int = SCHEMA) -> Stroke:
    if not isinstance(entry, dict):
        raise InputError('it must be an object, such as {"dot": "0100", "rect": [0, 0, 5, 5]}')
    check_names(entry, (*ROLES, "form", "rect", "density"))
    _check_schema(entry, ("form", "fitting"), schema)
    material, rect = read_material(entry), read_rect(entry, size)
    density = entry.get("density", 1)
    if type(density) not in (int, float) or not 0 <= density <= 1:
        raise InputError('"density" must be a number from 0 to 1')
    return Stroke(material, *rect, float(density))
