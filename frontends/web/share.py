"""What the games, or the sandbox, put in a page besides their script."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from frontends.web.linking import ROOT

PAGE, SANDBOX = ROOT / "page", ROOT / "sandbox"


class Share(NamedTuple):
    folder: Path
    """Where its screens.html, dialogs.html and style.css are."""
    name: str
    """The id of the element that holds its data."""
    data: Mapping[str, object]
