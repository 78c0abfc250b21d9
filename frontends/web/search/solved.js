/** Checking a search's win against the rules before anyone is shown it. */

/**
 * @template State
 * @param {{step(state: State, key: string): State, won(state: State): boolean}} puzzle
 * @param {State} state
 * @param {string[]} moves
 * @returns {import("./runner.js").Found}
 */
export function solved(puzzle, state, moves) {
  const end = moves.reduce((before, key) => puzzle.step(before, key), state);
  if (!puzzle.won(end)) throw new Error(`the search found ${moves.join("")}, which does not win`);
  return { status: "solved", moves };
}
