/** The cells that a round brush covers. */

export const MAX_RADIUS = 7;

/**
 * The cells on the field along a line, each once, in the order that the brush meets them.
 * @param {{rows: number, cols: number}} size @param {number[]} from @param {number[]} to
 * @param {number} radius
 */
export function cellsAlong({ rows, cols }, from, to, radius) {
  /** @type {Set<number>} */
  const cells = new Set();
  const length = Math.max(1, Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  for (let n = 0; n <= length; n++) {
    const [row, col] = from.map((start, axis) => Math.round(start + ((to[axis] - start) * n) / length));
    for (let y = Math.max(0, row - radius); y <= Math.min(rows - 1, row + radius); y++) {
      for (let x = Math.max(0, col - radius); x <= Math.min(cols - 1, col + radius); x++) {
        if ((y - row) ** 2 + (x - col) ** 2 <= radius * (radius + 1)) cells.add(y * cols + x);
      }
    }
  }
  return cells;
}
