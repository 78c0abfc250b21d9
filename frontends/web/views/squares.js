/** Boards of square cells, each of which is one unit wide. */

/** @param {number} cell @param {number} cols @returns {[number, number]} x and y */
export function centreOf(cell, cols) {
  return [(cell % cols) + 0.5, Math.floor(cell / cols) + 0.5];
}

/**
 * @param {{rows: number, cols: number}} size
 * @param {number} border
 * @returns {import("../page/types.js").Grid}
 */
export function squareGrid({ rows, cols }, border) {
  const width = cols + 2 * border;
  return { first: [0.5, 0.5], step: [1, 1], frame: [-border, -border, width, rows + 2 * border] };
}
