"""A workbook's ZIP archive, and the XML in its parts, read within limits."""

import contextlib
import posixpath
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from typing import IO
from urllib.parse import unquote
from xml.parsers import expat

from puzzlecli.packs.workbook import MAX_BYTES, MAX_CELLS, MAX_ROWS, OLE_START
from puzzlecore.errors import InputError

PIECE_BYTES = 1 << 16
MAX_TAG_BYTES = 1 << 20
MAX_INDEX_BYTES = 32 << 20
"""The limit on a part that lists sheets or styles."""

DAMAGED = "the workbook is damaged"
TOO_LARGE = f"the workbook is larger than the limit of {MAX_BYTES >> 20:,} MiB, unzipped"
TOO_MANY_ROWS = f"a sheet has more than the limit of {MAX_ROWS:,} rows"
TOO_MANY_CELLS = f"the workbook has more than the limit of {MAX_CELLS:,} cells"
_ENCRYPTED = "the workbook is encrypted; save a copy with no password"
_SAVE_AS = "save it as .xlsx or CSV"
_ROOT_PREFIX = re.compile(rb"<([\w.-]{1,50}:)?(?:worksheet|sst)\b")

Attributes = dict[str, str]


@contextlib.contextmanager
def reporting_damage() -> Iterator[None]:
    """Turn what a broken archive, or a broken value in it, raises into an InputError."""
    try:
        yield
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError):
        raise InputError(f"{DAMAGED} (its ZIP archive is cut short or corrupt)") from None
    except (expat.ExpatError, ValueError, LookupError, OverflowError):
        raise InputError(f"{DAMAGED} (its XML is broken)") from None


def local(name: str) -> str:
    """A name less its prefix. The strict flavour of the format differs only in its namespaces."""
    return name.rpartition(":")[2]


class Archive:
    def __init__(self, file: IO[bytes]) -> None:
        file.seek(0)
        if file.read(len(OLE_START)) == OLE_START:
            raise InputError(_what_ole_holds(file))
        self._zip = zipfile.ZipFile(file)
        self._parts = {
            part.filename.replace("\\", "/").lower(): part for part in self._zip.filelist
        }
        self._cells = 0
        if "content.xml" in self._parts:
            raise InputError(f"it is an OpenDocument file, such as .ods; {_SAVE_AS}")
        if "xl/workbook.bin" in self._parts:
            raise InputError(f"it is a binary .xlsb workbook; {_SAVE_AS}")
        if any(part.flag_bits & 1 for part in self._parts.values()):
            raise InputError(_ENCRYPTED)
        # A size that is understated gains nothing: zipfile stops there, and the checksum fails.
        if sum(part.file_size for part in self._parts.values()) > MAX_BYTES:
            raise InputError(TOO_LARGE)

    def _part(self, name: str) -> zipfile.ZipInfo:
        if (part := self._parts.get(name.lower())) is None:
            raise InputError(f"{DAMAGED} (a part of it is missing)")
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile  # No workbook uses the others, which unzip with no bound.
        return part

    def size(self, name: str) -> int:
        return self._part(name).file_size

    def _pieces(self, name: str) -> Iterator[bytes]:
        with self._zip.open(self._part(name)) as part:
            while piece := part.read(PIECE_BYTES):
                yield piece

    def survey(self, name: str) -> int:
        """Check a part's checksum and limits, far faster than parsing would. Returns its rows."""
        rows, rest, prefix = 0, b"", None
        for piece in self._pieces(name):
            if prefix is None:
                prefix = (root[1] or b"") if (root := _ROOT_PREFIX.search(piece)) else b""
            text = rest + piece
            cut = text.rfind(b"<", -64)  # A tag's name may go on in the next piece.
            text, rest = (text, b"") if cut < 0 else (text[:cut], text[cut:])
            tag = b"<" + prefix
            rows += text.count(tag + b"row") - text.count(tag + b"rowBreaks")
            self._cells += text.count(tag + b"c") - text.count(tag + b"co")
            if rows > MAX_ROWS:
                raise InputError(TOO_MANY_ROWS)
            if self._cells > MAX_CELLS:
                raise InputError(TOO_MANY_CELLS)
        return rows

    def parse(
        self,
        name: str,
        start: Callable[[str, Attributes], None],
        end: Callable[[str], None] | None = None,
        text: Callable[[str], None] | None = None,
    ) -> Iterator[int]:
        """Feed a part to these handlers, pausing after each piece to give its size."""
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _refuse_entities
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = text
        fed = 0
        for piece in self._pieces(name):
            parser.Parse(piece)
            fed += len(piece)
            if fed - parser.CurrentByteIndex > MAX_TAG_BYTES:  # It is scanned anew for each piece.
                raise InputError(f"{DAMAGED} (a tag in its XML has no end)")
            yield len(piece)
        parser.Parse(b"", True)
        yield 0

    def elements(self, name: str, *wanted: str) -> Iterator[tuple[str, Attributes]]:
        """The wanted elements of a small part, in order."""
        if self.size(name) > MAX_INDEX_BYTES:
            limit = f"the limit of {MAX_INDEX_BYTES >> 20} MiB"
            raise InputError(f"the workbook's list of sheets or styles is larger than {limit}")
        found: list[tuple[str, Attributes]] = []

        def start(tag: str, attributes: Attributes) -> None:
            if (tag := local(tag)) in wanted:
                found.append((tag, {local(key): value for key, value in attributes.items()}))

        for _ in self.parse(name, start):
            yield from found
            found.clear()

    def links(self, name: str, kind: str) -> dict[str, str]:
        """The parts of one kind that a part refers to, by ID. The archive's own name is empty."""
        folder, file = posixpath.split(name)
        listing = posixpath.join(folder, "_rels", f"{file}.rels")
        if listing.lower() not in self._parts:
            return {}
        return {
            link["Id"]: posixpath.normpath(posixpath.join("/", folder, unquote(link["Target"])))[1:]
            for _, link in self.elements(listing, "Relationship")
            if link["Type"].endswith(f"/{kind}")
        }


def _refuse_entities(*declaration: object) -> None:
    raise InputError(f"{DAMAGED} (its XML has a DOCTYPE, whose entities could expand with no end)")


def _what_ole_holds(file: IO[bytes]) -> str:
    # The name starts an entry of 128 bytes, so it never straddles two pieces.
    name = "EncryptedPackage".encode("utf-16-le")
    file.seek(0)
    if any(name in piece for piece in iter(lambda: file.read(PIECE_BYTES), b"")):
        return _ENCRYPTED
    return f"it is in an old Office format, such as .xls; {_SAVE_AS}"
