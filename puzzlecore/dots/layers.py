"""A world's exact state as named runs of bytes, the same on every platform.

They are what a saved scene holds and what the checksum covers. docs/sandbox.md gives their layout.
"""

import hashlib
import zlib
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzlecore.dots.arrays import BONDS, FILTERS, HAS_DRAIN, LEFTWARD, PLANES, RIGHTWARD
from puzzlecore.dots.kinds import WHITE
from puzzlecore.dots.world import World
from puzzlecore.errors import InputError
from puzzlecore.games.grid import Size

NAMES = ("planes", "black", "black_on_floor", "sources", "drains")
MAX_BLACK_IN_AIR, MAX_BLACK_ON_FLOOR = 2**31, 2**48
"""The most black dots in one cell: at most half of what a count holds, so none can overflow."""


def _rows(world: World, name: str) -> Iterator[NDArray[Any]]:
    """A layer in pieces, so that a large one is never copied whole."""
    arrays = world.arrays
    if name == "planes":
        for plane in range(PLANES):
            words = arrays.planes[:, :, plane].astype("<u8").reshape(world.size.rows, -1)
            yield np.ascontiguousarray(words.view(np.uint8)[:, : -(-world.size.cols // 8)])
    elif name == "black":
        yield from (arrays.air[world.slot_of(row)].astype("<u4") for row in range(len(arrays.air)))
    else:
        yield arrays.floor.astype("<u8") if name == "black_on_floor" else getattr(arrays, name)


def _present(world: World) -> list[str]:
    arrays = world.arrays
    in_air = any(arrays.air[slot].any() for slot in np.flatnonzero(arrays.has_black))
    return [
        name
        for name in NAMES
        if (in_air if name == "black" else any(map(np.any, _rows(world, name))))
    ]


def checksum(world: World) -> str:
    digest = hashlib.sha256(f"{world.size} {world.seed} {world.steps}".encode())
    for name in _present(world):
        digest.update(name.encode())
        for piece in _rows(world, name):
            digest.update(piece.data)
    return digest.hexdigest()


def compressed(world: World, level: int = 6) -> dict[str, bytes]:
    """The world's layers, compressed. One that is all zeros is left out."""
    layers = {}
    for name in _present(world):
        packer = zlib.compressobj(level)
        pieces = [packer.compress(piece.data) for piece in _rows(world, name)]
        layers[name] = b"".join([*pieces, packer.flush()])
    return layers


def restored(size: Size, seed: int, steps: int, layers: Mapping[str, bytes]) -> World:
    """The world that the layers hold. Raises InputError unless the rules allow that state."""
    world, (rows, cols) = World(size, seed, steps), size
    arrays = world.arrays
    for name, data in layers.items():
        if name == "planes":
            _restore_planes(world, _unpacked(name, data, "u1", (PLANES, rows, -(-cols // 8))))
        elif name == "black":
            counts = _unpacked(name, data, "<u4", arrays.air.shape, MAX_BLACK_IN_AIR)
            for row in np.flatnonzero(counts.any(axis=(1, 2))).tolist():
                arrays.air[world.slot_of(row)], arrays.has_black[world.slot_of(row)] = (
                    counts[row],
                    True,
                )
        elif name == "black_on_floor":
            arrays.floor[:] = _unpacked(name, data, "<u8", (2, cols), MAX_BLACK_ON_FLOOR)
        elif name == "sources":
            arrays.sources[:] = _unpacked(name, data, "u1", size)
        else:
            arrays.drains[:] = _unpacked(name, data, "u1", size, HAS_DRAIN | WHITE)
    return world


def _unpacked(
    name: str, data: bytes, kind: str, shape: tuple[int, ...], most: int = 255
) -> NDArray[Any]:
    length, unpacker = int(np.prod(shape)) * np.dtype(kind).itemsize, zlib.decompressobj()
    try:
        raw = unpacker.decompress(data, length + 1)
    except zlib.error:
        raise InputError(f'the saved "{name}" are damaged') from None
    if len(raw) != length or not unpacker.eof:
        raise InputError(f'the saved "{name}" are damaged, or do not fit the size')
    values = np.frombuffer(raw, kind).reshape(shape)
    if values.max(initial=0) > most:
        raise InputError(f'the saved "{name}" hold a value above {most:,}')
    return values


def _restore_planes(world: World, planes: NDArray[np.uint8]) -> None:
    right, left, (rg, rb, gb), filters = (
        planes[first : first + 3] for first in (RIGHTWARD, LEFTWARD, BONDS, FILTERS)
    )
    faults = [
        right & left | (right | left) & filters,
        filters & ~planes[-1],
        (rg & rb | rg & gb | rb & gb) & ~(rg & rb & gb),
        planes[:, :, -1] >> ((world.size.cols - 1) % 8) >> 1,
    ]
    for bond, (a, b) in ((rg, (0, 1)), (rb, (0, 2)), (gb, (1, 2))):
        faults.append(bond & ~(right[a] & right[b] | left[a] & left[b]))
    if any(map(np.any, faults)):
        raise InputError("the saved dots overlap in a way that the rules do not allow")
    target = world.arrays.planes
    padded = np.zeros((len(target), target[0, :, 0].size * 8), np.uint8)
    for plane in range(PLANES):
        padded[:, : planes.shape[2]] = planes[plane]
        target[:, :, plane] = padded.view("<u8").reshape(target[:, :, plane].shape)
    world.arrays.has_liquid[:] = (right | left).any(axis=(0, 2))
