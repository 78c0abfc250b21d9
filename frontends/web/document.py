"""Putting the page together: its markup, style, sprites, script and levels."""

import base64
import hashlib
import html
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from string import Template
from typing import TYPE_CHECKING, BinaryIO

from frontends.art import artwork_for
from frontends.art.colours import Role
from frontends.art.symbols import chevron
from frontends.publication import Item, Publication
from frontends.web.colours import style_sheet
from frontends.web.linking import Linker
from frontends.web.part import WebPart, web_part_for
from frontends.web.share import PAGE, SANDBOX, Share
from frontends.web.sprites import SpriteSheet
from puzzlecore.errors import InputError
from puzzlecore.games import BUILT_IN, GAMES
from puzzlecore.words import counted, printable_line, printable_lines

if TYPE_CHECKING:
    from puzzlecore.dots.world import World


def write_html(file: BinaryIO, publication: Publication) -> list[str]:
    """Write the page, and return any warnings. Raises InputError if it could play no puzzle."""
    counts = Counter(item.puzzle.game for item in publication.items)
    # Our own games are always there, so that a link can open any of their puzzles.
    parts = {game: part for game in (*BUILT_IN, *counts) if (part := web_part_for(game))}
    warnings = [
        f"left out {counted(count, 'puzzle')} of {GAMES[game].title}, which has no web version"
        for game, count in counts.items()
        if game not in parts
    ]
    items = [item for item in publication.items if item.puzzle.game in parts]
    if not items:
        raise InputError("; ".join(["there is no puzzle to put on the page", *warnings]))

    sheet, title = SpriteSheet(), printable_line(publication.title) or "Puzzles"
    pack = {
        "title": title,
        **_labels(publication.notes, author=publication.author),
        "answers": publication.with_answers,
        "arrow": sheet.add(chevron(Role.LIGHT_MARK), 1),
        "games": {game: _game(game, part, sheet) for game, part in parts.items()},
        "levels": [_level(item, publication.with_answers) for item in items],
    }
    shares = [Share(PAGE, "pack", pack)]
    if publication.with_sandbox:
        from frontends.web.scenes import built_in_share  # Only the sandbox needs numpy.

        shares.append(built_in_share())
    _write_page(file, title, _script(parts, publication.with_sandbox), sheet, shares)
    return warnings


def write_sandbox_page(file: BinaryIO, scene_json: str, title: str) -> None:
    """Write a page in which a scene runs, or its challenge is played.

    Raises InputError if the text is no scene, or its field is too large for a page.
    """
    from frontends.web.scenes import world_of  # Only the sandbox needs numpy.

    write_world_page(file, world_of(scene_json), title)


def write_world_page(file: BinaryIO, world: "World", title: str) -> None:
    """`write_sandbox_page`, for a scene that is already open."""
    from frontends.web.scenes import scene_share

    title = printable_line(title) or "Sandbox"
    share, linker = scene_share(world, title), Linker()
    main = linker.add(SANDBOX / "alone.js")
    _write_page(file, title, f"{linker.script}{main}.start();\n", SpriteSheet(), [share])


def _write_page(
    file: BinaryIO, title: str, script: str, sheet: SpriteSheet, shares: Sequence[Share]
) -> None:
    def joined(name: str) -> str:
        return "".join(_read(share.folder / name) for share in shares)

    folders = dict.fromkeys([PAGE, *(share.folder for share in shares)])
    style = style_sheet(sheet.colours) + "".join(_read(each / "style.css") for each in folders)
    page = Template(_read(PAGE / "page.html")).substitute(
        policy=_policy(script, style),
        title=html.escape(title),
        style=style,
        sprites=sheet.definitions(),
        screens=Template(joined("screens.html")).substitute(title=html.escape(title)),
        dialogs=joined("dialogs.html"),
        data="".join(map(_data_element, shares)),
        script=script,
    )
    file.write(page.encode())


def _data_element(share: Share) -> str:
    # With no "<", nothing in a user's text can end the element that holds it.
    text = json.dumps(share.data, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script id="{share.name}" type="application/json">{text}</script>\n'


def _game(game: str, part: WebPart, sheet: SpriteSheet) -> dict[str, object]:
    """A `GameData` of page/types.js."""
    return {
        "title": GAMES[game].title,
        "forScore": GAMES[game].goal == "highest score",
        "help": [*artwork_for(game).help, *filter(None, [part.touch_help])],
        "sprites": {name: sheet.add(s, part.sprite_height) for name, s in part.sprites.items()},
        "spriteHeight": part.sprite_height,
        "measures": dict(part.measures),
        "words": dict(part.words),
    }


def _level(item: Item, with_answer: bool) -> dict[str, object]:
    """A `Level` of page/types.js, without the fields that have nothing to say."""
    puzzle, answer = item.puzzle, item.answer
    level: dict[str, object] = {"gameid": puzzle.gameid, "game": puzzle.game}
    level |= _labels(item.notes, name=item.name, author=item.author, pack=item.pack)
    if item.par is not None:
        level["par"] = item.par
    if answer.status == "unsolvable":
        level["unsolvable"] = True
    if answer.status == "solved":
        figure = len(answer.moves) if answer.score is None else answer.score
        if answer.optimal:
            level["best"] = figure
        elif item.by_solver or item.par is None:
            level["found"] = figure
        if with_answer:
            level["solution"] = puzzle.write_moves(answer.moves)
    return level


def _labels(notes: str, **lines: str) -> dict[str, str]:
    labels = {key: printable_line(text) for key, text in lines.items()}
    labels["notes"] = "\n".join(printable_lines(notes))
    return {key: text for key, text in labels.items() if text}


def _script(parts: Mapping[str, WebPart], with_sandbox: bool) -> str:
    linker = Linker()
    games = ", ".join(f'"{game}": {linker.add(part.script)}' for game, part in parts.items())
    main = linker.add(PAGE / "main.js")
    sandbox = f", {linker.add(SANDBOX / 'campaign.js')}.addSandbox" if with_sandbox else ""
    return f"{linker.script}{main}.start({{ {games} }}{sandbox});\n"


def _policy(script: str, style: str) -> str:
    """A policy that lets the page run its own script and style, and load only its empty icon."""
    return (
        f"default-src 'none'; script-src {_digest(script)}; style-src {_digest(style)}; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
