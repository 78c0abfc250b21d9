"""A world's exact state as named runs of bytes, the same on every platform.

They are what a saved scene holds and what the checksum covers. docs/sandbox.md gives their layout.
"""

import hashlib
import io
import zlib
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzlecore.dots.arrays import (
    BLACK_POWDER,
    BONDS,
    CHILLER,
    FILTERS,
    GAS,
    HAS_DRAIN,
    LEFTWARD,
    MAX_BLACK_IN_AIR,
    MAX_BLACK_ON_FLOOR,
    POWDER,
    RIGHTWARD,
    BlackDots,
)
from puzzlecore.dots.kinds import WHITE
from puzzlecore.dots.world import World
from puzzlecore.errors import InputError
from puzzlecore.games.grid import Size

LIQUID_NAMES = ("planes", "black", "black_on_floor", "sources", "drains")
"""The layers of schema 1."""
NAMES = (
    *LIQUID_NAMES,
    *("forms", "black_gas", "black_gas_on_ceiling", "powder_sources", "gas_sources", "heat"),
)
PLANE_NAMES, AIR_NAMES = ("planes", "forms"), ("black", "black_gas")
FLOOR_NAMES = {"black_on_floor": "black", "black_gas_on_ceiling": "black_gas"}
BAND_ROWS = 128
HIGHEST_BYTES = {"drains": HAS_DRAIN | WHITE, "heat": CHILLER}


def _rows(world: World, name: str) -> Iterator[NDArray[Any]]:
    """A layer in pieces, so that a large one is never copied whole."""
    layer = getattr(world.arrays, FLOOR_NAMES.get(name, name))
    if name in PLANE_NAMES:
        for plane in range(layer.shape[2]):
            words = layer[:, :, plane].astype("<u8").reshape(world.size.rows, -1)
            yield np.ascontiguousarray(words.view(np.uint8)[:, : -(-world.size.cols // 8)])
    elif name in AIR_NAMES:
        for depth in range(len(layer.air)):
            yield layer.air[(depth - world.steps) % len(layer.air)].astype("<u4")
    else:
        yield layer.floor.astype("<u8") if name in FLOOR_NAMES else layer


def _is_present(world: World, name: str) -> bool:
    if name in AIR_NAMES:
        black = getattr(world.arrays, name)
        return any(black.air[slot].any() for slot in np.flatnonzero(black.in_use))
    return any(map(np.any, _rows(world, name)))


def _present(world: World) -> list[str]:
    names = LIQUID_NAMES if world.liquids_only else NAMES
    return [name for name in names if _is_present(world, name)]


def checksum(world: World) -> str:
    """The SHA-256, in hexadecimal, of the text "ROWSxCOLS SEED STEPS" and then of each layer that
    is not all zeros: its name and its bytes, with nothing between. In order, the layers are:

    - `planes`: 13 bit planes, each of ROWS rows of ceil(COLS / 8) bytes, column 0 in bit 0. They
      are R, G, B of the dots heading right, of any form; R, G, B of those heading left; RG, RB, GB,
      set where one dot has both bits; and the filter's R, G, B, F.
    - `black`: counts of black liquid, 32-bit little-endian, by row (from the top, without the
      bottom row), heading (right first) and column.
    - `black_on_floor`: the same for the bottom row, 64-bit.
    - `sources`: a byte for each cell, row by row, with bit k for a source of liquid k.
    - `drains`: a byte for each cell: 8 plus the colours drained, or 0.
    - `forms`: 8 bit planes: R, G, B of the powder; R, G, B of the gases; black powder heading
      right; black powder heading left.
    - `black_gas`: as `black`, but from the bottom row up, without the top row.
    - `black_gas_on_ceiling`: as `black_on_floor`, for the top row.
    - `powder_sources`, then `gas_sources`: as `sources`.
    - `heat`: a byte for each cell: 1 for a heater, 2 for a chiller, or 0.
    """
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
        packer, packed = zlib.compressobj(level), io.BytesIO()
        packed.writelines(packer.compress(piece.data) for piece in _rows(world, name))
        packed.write(packer.flush())
        layers[name] = packed.getvalue()
    return layers


def restored(size: Size, seed: int, steps: int, layers: Mapping[str, bytes]) -> World:
    """The world that the layers hold. Raises InputError unless the rules allow that state."""
    world, (rows, cols) = World(size, seed, steps), size
    arrays = world.arrays
    bits = {
        name: np.zeros((getattr(arrays, name).shape[2], rows, -(-cols // 8)), np.uint8)
        for name in PLANE_NAMES
    }
    for name, data in layers.items():
        layer = getattr(arrays, FLOOR_NAMES.get(name, name))
        if name in PLANE_NAMES:
            bits[name] = _unpacked(name, data, "u1", bits[name].shape)
            _restore_planes(layer, bits[name])
        elif name in AIR_NAMES:
            _restore_air(layer, name, data, steps)
        elif name in FLOOR_NAMES:
            layer.floor[:] = _unpacked(name, data, "<u8", (2, cols), MAX_BLACK_ON_FLOOR)
        else:
            layer[:] = _unpacked(name, data, "u1", size, HIGHEST_BYTES.get(name, 255))
    planes, forms = bits.values()
    if layers and any(map(np.any, _faults(planes, forms, cols))):
        raise InputError("the saved dots overlap in a way that the rules do not allow")
    arrays.has_liquid[:] = planes[:BONDS].any(axis=(0, 2)) | forms[BLACK_POWDER:].any(axis=(0, 2))
    arrays.has_gas[:] = forms[GAS : GAS + 3].any(axis=(0, 2))
    world.liquids_only = all(name in LIQUID_NAMES for name in layers)
    return world


def _unpacked(
    name: str, data: bytes, kind: str, shape: tuple[int, ...], most: int = 255
) -> NDArray[Any]:
    [values] = _pieces(name, data, kind, [shape], most)
    return values


def _pieces(
    name: str, data: bytes, kind: str, shapes: list[tuple[int, ...]], most: int
) -> Iterator[NDArray[Any]]:
    """A layer as arrays of these shapes, which must be the whole of it."""
    unpacker = zlib.decompressobj()
    misfit = InputError(f'the saved "{name}" are damaged, or do not fit the size')
    try:
        for shape in shapes:
            length = int(np.prod(shape)) * np.dtype(kind).itemsize
            raw, data = unpacker.decompress(data, length), unpacker.unconsumed_tail
            if len(raw) != length:
                raise misfit
            values = np.frombuffer(raw, kind).reshape(shape)
            if values.max() > most:
                raise InputError(f'the saved "{name}" hold a value above {most:,}')
            yield values
        if unpacker.decompress(data, 1) or not unpacker.eof:
            raise misfit
    except zlib.error:
        raise InputError(f'the saved "{name}" are damaged') from None


def _restore_air(black: BlackDots, name: str, data: bytes, steps: int) -> None:
    """Unpack the counts in bands of rows, since they are the largest layers by far."""
    depths = len(black.air)
    shapes = [black.air[top : top + BAND_ROWS].shape for top in range(0, depths, BAND_ROWS)]
    rows = chain.from_iterable(_pieces(name, data, "<u4", shapes, MAX_BLACK_IN_AIR))
    for depth, counts in enumerate(rows):
        if counts.any():
            slot = (depth - steps) % depths
            black.air[slot], black.in_use[slot] = counts, True


def _restore_planes(target: NDArray[np.uint64], planes: NDArray[np.uint8]) -> None:
    padded = np.zeros((len(target), target[0, :, 0].size * 8), np.uint8)
    for plane, bits in enumerate(planes):
        padded[:, : planes.shape[2]] = bits
        target[:, :, plane] = padded.view("<u8").reshape(target[:, :, plane].shape)


def _faults(
    planes: NDArray[np.uint8], forms: NDArray[np.uint8], cols: int
) -> Iterator[NDArray[Any]]:
    """Bits that are set where the planes break a rule."""
    right, left, (rg, rb, gb), filters = (
        planes[first : first + 3] for first in (RIGHTWARD, LEFTWARD, BONDS, FILTERS)
    )
    powder, gas, black = forms[POWDER : POWDER + 3], forms[GAS : GAS + 3], forms[BLACK_POWDER:]
    yield right & left | (right | left) & filters
    yield filters & ~planes[-1]
    yield (rg & rb | rg & gb | rb & gb) & ~(rg & rb & gb)
    for each in (planes, forms):
        yield each[:, :, -1] >> ((cols - 1) % 8) >> 1
    yield powder & gas | (powder | gas) & ~(right | left)
    yield black[0] & black[1] | (black[0] | black[1]) & powder
    for bond, (a, b) in ((rg, (0, 1)), (rb, (0, 2)), (gb, (1, 2))):
        yield bond & ~(right[a] & right[b] | left[a] & left[b])
        yield bond & (powder[a] ^ powder[b] | gas[a] ^ gas[b])
        yield ~bond & powder[a] & powder[b]
