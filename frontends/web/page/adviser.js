/** What the page knows of how to win a level: its stored solution, and the game's own search. */

import { runSearch } from "../search/runner.js";
import { Attempt } from "./attempt.js";

/**
 * @typedef {{status: "solved", moves: unknown[]} | {status: "unsolvable" | "unknown"}
 *   | {status: "strayed", by: number}} Advice `by` counts the moves since the stored solution was left.
 */

export class Adviser {
  /**
   * @param {import("./types.js").AnyPuzzle} puzzle @param {import("./types.js").GameModule} module
   * @param {string | undefined} solution
   */
  constructor(puzzle, module, solution) {
    this.puzzle = puzzle;
    this.module = module;
    this.solution = solution;
  }

  /**
   * Equal for equal positions, or in a game with no `board`, for equal moves.
   * @param {Attempt} attempt
   * @param {number} count
   */
  keyAt({ states, line }, count) {
    return JSON.stringify(
      this.puzzle.board?.(states[count]) ?? this.puzzle.writeMoves(line.slice(0, count)),
    );
  }

  /** @param {unknown} state @param {AbortSignal} signal @returns {Promise<Advice>} */
  async search(state, signal) {
    const { search } = this.module;
    return search ? runSearch(search(this.puzzle, state), signal) : { status: "unknown" };
  }

  /**
   * How to win from where the player is.
   * @param {Attempt} attempt
   * @param {AbortSignal} signal
   * @returns {Promise<Advice>}
   */
  async advise(attempt, signal) {
    const stored = Attempt.resumed(this.puzzle, this.solution ?? "");
    const known = new Map(stored.line.map((_, count) => [this.keyAt(stored, count), count]));
    const here = known.get(this.keyAt(attempt, attempt.count));
    if (here !== undefined) return { status: "solved", moves: stored.line.slice(here) };
    const found = await this.search(attempt.state, signal);
    if (found.status !== "unknown" || signal.aborted || !known.size) return found;
    let by = 1;
    while (!known.has(this.keyAt(attempt, attempt.count - by))) by++;
    return { status: "strayed", by };
  }
}
