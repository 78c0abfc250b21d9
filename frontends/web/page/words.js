/** Small helpers for messages. */

/** @param {number} count */
export const numeral = (count) => count.toLocaleString("en");

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${numeral(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} cell @param {number} cols */
export const cellName = (cell, cols) => `row ${Math.floor(cell / cols)}, column ${cell % cols}`;

/** @param {Iterable<number>} cells @param {number} cols */
export const cellNames = (cells, cols) =>
  [...cells].map((cell) => cellName(cell, cols)).join("; ") || "none";

/** @type {Record<string, string>} */
export const WAYS = { U: "up", L: "left", D: "down", R: "right" };
