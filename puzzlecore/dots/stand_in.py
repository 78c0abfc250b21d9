"""Stepping a field with powder, gas or heat by way of the plain step. Right, but slow."""

import numpy as np

from puzzlecore.dots.arrays import BLACK_POWDER, CHILLER, GAS, HEATER, POWDER, Arrays
from puzzlecore.dots.kinds import FILTER, FORMS
from puzzlecore.dots.plain import LEFT, RIGHT, Dot, PlainWorld
from puzzlecore.games.grid import Size


def advance(arrays: Arrays, size: Size, seed: int, first: int, steps: int) -> None:
    plain = PlainWorld(size, seed)
    plain.steps = first
    both = np.concatenate([arrays.planes, arrays.forms], axis=2).transpose(2, 0, 1, 3)
    bits = np.unpackbits(both.copy().reshape(21, size.rows, -1).view("u1"), 2, None, "little")

    def add(dot: Dot) -> None:
        plain.dots.append(dot)
        plain._bits[dot.row][dot.col] |= dot.bits

    rows, cols = np.nonzero(bits.any(axis=0))
    for row, col, b in zip(rows.tolist(), cols.tolist(), bits[:, rows, cols].T.tolist()):  # noqa: B905
        plain._bits[row][col] |= b[12] * FILTER | b[9] * 4 | b[10] * 2 | b[11]
        wholes = (4 | b[6] * 2 | b[7], 2 | b[6] * 4 | b[8], 1 | b[7] * 4 | b[8] * 2)
        for k, kind in enumerate(wholes):
            if (b[k] or b[3 + k]) and kind.bit_length() == 3 - k:
                form = FORMS[b[13 + POWDER + k] + 2 * b[13 + GAS + k]]
                add(Dot(kind, row, col, RIGHT if b[k] else LEFT, form))
        for side in range(2):
            if b[13 + BLACK_POWDER + side]:
                add(Dot(0, row, col, 1 - 2 * side, "powder"))
    for form in FORMS:
        for row, col in np.argwhere(sources := arrays.sources_of(form)).tolist():
            plain.sources |= {((row, col), k, form) for k in range(8) if sources[row, col] >> k & 1}
        for row in range(size.rows if form != "powder" else 0):
            if (dots := arrays.black_of(form).in_row(row, first, form)) is not None:
                for side, col in np.argwhere(dots).tolist():
                    for _ in range(dots[side, col]):
                        add(Dot(0, row, col, 1 - 2 * side, form))
                dots[:] = 0
    for row, col in np.argwhere(arrays.drains).tolist():
        plain.drains.add(((row, col), int(arrays.drains[row, col]) & 7))
    for value, name in ((HEATER, "heater"), (CHILLER, "chiller")):
        plain.heat |= dict.fromkeys(map(tuple, np.argwhere(arrays.heat == value).tolist()), name)
    for _ in range(steps):
        plain.step()
    bits[:9] = bits[13:] = 0
    for dot in plain.dots:
        side, cell = int(dot.heading == LEFT), bits[:, dot.row, dot.col]
        r, g, b = (dot.kind >> shift & 1 for shift in (2, 1, 0))
        mark = 13 + (POWDER if dot.form == "powder" else GAS)
        for k, (bit, bond) in enumerate(((r, r & g), (g, r & b), (b, g & b))):
            if bit:
                cell[3 * side + k] = 1
                cell[mark + k] = dot.form != "liquid"
            if bond:
                cell[6 + k] = 1
        if not dot.kind and dot.form == "powder":
            cell[13 + BLACK_POWDER + side] = 1
        elif not dot.kind:
            arrays.black_of(dot.form).to_fill(dot.row, plain.steps, dot.form)[side, dot.col] += 1
    words = np.packbits(bits, 2, "little").view("<u8").reshape(both.shape).transpose(1, 2, 0, 3)
    arrays.planes[:], arrays.forms[:] = words[:, :, :13], words[:, :, 13:]
    arrays.has_liquid[:] = arrays.has_gas[:] = True
