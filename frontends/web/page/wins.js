/**
 * What counts as a win, and as help. A win is the player's own moves, ending in a won position:
 * the solution is played on another `Attempt`, which never comes here.
 */

import { Attempt } from "./attempt.js";

/**
 * @typedef {{figure: number, helped: boolean, moves?: string}} Win Its figure is the score, or else
 *   the moves.
 */

/** Of two that are as good, the one without help. @param {Win[]} wins @param {boolean} forScore */
export function bestOf(wins, forScore) {
  const sign = forScore ? -1 : 1;
  return [...wins]
    .sort((a, b) => sign * (a.figure - b.figure) || Number(a.helped) - Number(b.helped))
    .at(0);
}

/** The player's own play at a level. */
export class OwnPlay {
  /**
   * @param {import("./types.js").AnyPuzzle} puzzle @param {import("./types.js").Level} level
   * @param {import("./progress.js").Progress} progress
   */
  constructor(puzzle, level, progress) {
    this.puzzle = puzzle;
    this.level = level;
    this.progress = progress;
    const { moves, helped, draft } = progress.unfinished(level);
    this.attempt = Attempt.resumed(puzzle, moves);
    /** Help lasts until the player has won with it, and has then started afresh. */
    this.helped = helped;
    this.savedDraft = draft;
  }

  /** @returns {Win | undefined} */
  get win() {
    const { state, count, written } = this.attempt;
    if (!this.puzzle.won(state)) return undefined;
    return { figure: this.puzzle.score(state) ?? count, helped: this.helped, moves: written };
  }

  takeHelp() {
    // A win made before the help must not be the one that ends it.
    if (this.win) this.attempt = new Attempt(this.puzzle);
    this.helped = true;
  }

  restart() {
    // Undo must not bring a helped win back as an unaided one.
    if (this.win?.helped) [this.attempt, this.helped] = [new Attempt(this.puzzle), false];
    this.attempt.restart();
  }

  /** @param {unknown} draft The move that is being put together. */
  save(draft) {
    const { win, level, progress, helped } = this;
    if (win) progress.saveWin(level, win);
    progress.saveUnfinished(
      level,
      win ? { moves: "", helped: false } : { moves: this.attempt.written, helped, draft },
    );
  }
}
