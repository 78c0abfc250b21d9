"""Joining JavaScript modules into one script, since a page of one file has nothing to import from.

Each module keeps its own scope. It may use `import { a, b as c } from` and `import * as a from`,
and put `export` before a function, a class or a constant of one name. Imports may not form a cycle.
"""

import re
from pathlib import Path

from puzzlecore.errors import MachineError

ROOT = Path(__file__).parent
OUR_PREFIX = "puzzlecli/"
"""How a module in another package names one of ours."""

_IMPORT = re.compile(r"""^import\s+(?:\* as (\w+)|(\{[^}]*\}))\s+from\s+["'](.+?)["'];?""", re.M)
_EXPORT = re.compile(r"^export ((?:async )?(?:function\*?|class|const) (\w+))", re.M)
_UNLINKABLE = re.compile(r"^(?:import|export)\b.*|</script|<!--", re.M | re.I)


class Linker:
    def __init__(self) -> None:
        self._names: dict[Path, str] = {}
        self._modules: list[str] = []

    @property
    def script(self) -> str:
        return "".join(self._modules)

    def add(self, path: Path, importers: tuple[Path, ...] = ()) -> str:
        """Add a module after those that it imports, and give the variable that holds it."""
        path = path.resolve()
        if path in importers:
            raise MachineError(f"{path} cannot be put in a page: its imports lead back to it")
        if path in self._names:
            return self._names[path]

        def linked(match: re.Match[str]) -> str:
            whole, names, source = match.groups()
            folder = ROOT if source.startswith(OUR_PREFIX) else path.parent
            module = self.add(folder / source.removeprefix(OUR_PREFIX), (*importers, path))
            return f"const {whole or names.replace(' as ', ': ')} = {module};"

        code = _IMPORT.sub(linked, path.read_text(encoding="utf-8"))
        exports = ", ".join(name for _, name in _EXPORT.findall(code))
        code = _EXPORT.sub(r"\1", code)
        if fault := _UNLINKABLE.search(code):
            raise MachineError(f"{path} cannot be put in a page, because of '{fault[0]}'")
        name = self._names[path] = f"module{len(self._names)}"
        self._modules.append(f"const {name} = (() => {{\n{code}\nreturn {{ {exports} }};\n}})();\n")
        return name
