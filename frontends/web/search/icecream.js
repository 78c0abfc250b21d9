/** A shortest win at Eat Ice Cream. There are at most 10,000 positions, so it never gives up. */

import { STEPS } from "../rules/grid.js";
import { solved } from "./solved.js";

/** @typedef {import("../rules/icecream.js").IceCreamState} State */

const KEYS = Object.keys(STEPS);
const POSITIONS_PER_STEP = 256;

/**
 * @param {import("../rules/icecream.js").IceCream} puzzle
 * @param {State} state
 * @returns {Generator<void, import("./runner.js").Found>}
 */
export function* search(puzzle, state) {
  const cells = puzzle.rows * puzzle.cols;
  const seen = new Uint8Array(cells * cells);
  const queue = [{ here: state, keys: "" }];
  for (let index = 0; index < queue.length; index++) {
    const { here, keys } = queue[index];
    if (puzzle.won(here)) return solved(puzzle, state, [...keys]);
    for (const key of KEYS) {
      const there = puzzle.step(here, key);
      const number = there.mouth * cells + there.cone;
      if (!seen[number]) queue.push({ here: there, keys: keys + key });
      seen[number] = 1;
    }
    if (index % POSITIONS_PER_STEP === 0) yield;
  }
  return { status: "unsolvable" };
}
