/**
 * A shortest win at Get It Out, as in solvers/getitout. Whether there is a win is always decided;
 * only the proof that one is shortest can run out of work.
 */

import { shorterWin } from "./getitout_levels.js";
import { Maze, nearestExitsFirst } from "./getitout_maze.js";
import { solved } from "./solved.js";

const NARROW_WIDTH = 8;
/** Counted in comparisons of two sets of balls, so that every device gives the same answer. */
const MAX_WORK = 600_000_000;

/**
 * @param {import("../rules/getitout.js").GetItOut} puzzle
 * @param {import("../rules/getitout.js").GetItOutState} state
 * @returns {Generator<void, import("./runner.js").Found>}
 */
export function* search(puzzle, state) {
  if (puzzle.lost(state)) return { status: "unsolvable" };
  const maze = new Maze(puzzle, state.balls);
  let moves = yield* nearestExitsFirst(maze);
  if (!moves) return { status: "unsolvable" };
  const budget = { work: MAX_WORK };
  // The narrow pass proves nothing, but its win lets the full pass drop more.
  for (const width of [NARROW_WIDTH, Infinity]) {
    /** @type {string[] | null} */
    const shorter = yield* shorterWin(maze, moves.length, width, budget);
    if (budget.work < 0) return { status: "unknown" };
    moves = shorter ?? moves;
  }
  return solved(puzzle, state, moves);
}
