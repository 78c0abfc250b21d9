/** One try at a puzzle: its moves, with undo, redo and restart. */

import { IllegalMoveError, InputError } from "../rules/errors.js";

export class Attempt {
  /** @param {import("./types.js").AnyPuzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    /** @type {unknown[]} The moves that were made, and then those that can be redone. */
    this.line = [];
    this.states = [puzzle.start];
    this.count = 0;
    /** How many moves a restart took back, while Undo can still bring them back. */
    this.restarted = 0;
  }

  /** Saved moves that do not fit the puzzle are dropped.
   * @param {import("./types.js").AnyPuzzle} puzzle @param {string} moves */
  static resumed(puzzle, moves) {
    const attempt = new Attempt(puzzle);
    try {
      for (const move of puzzle.readMoves(moves)) attempt.play(move);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof IllegalMoveError)) throw error;
      return new Attempt(puzzle);
    }
    return attempt;
  }

  get state() {
    return this.states[this.count];
  }

  get written() {
    return this.puzzle.writeMoves(this.line.slice(0, this.count));
  }

  get lastStep() {
    return { before: this.states[this.count - 1], move: this.line[this.count - 1] };
  }

  get canUndo() {
    return this.count > 0 || this.restarted > 0;
  }

  get canRedo() {
    return this.count < this.line.length;
  }

  /** Make a move, and say whether it changed anything. @param {unknown} move */
  play(move) {
    const after = this.puzzle.step(this.state, move);
    if (after === this.state) return false;
    this.line.splice(this.count, Infinity, move);
    this.states.splice(this.count + 1, Infinity, after);
    this.redo();
    return true;
  }

  undo() {
    this.count = this.count ? this.count - 1 : this.restarted;
    this.restarted = 0;
  }

  redo() {
    this.count++;
    this.restarted = 0;
  }

  restart() {
    this.restarted = this.count || this.restarted;
    this.count = 0;
  }
}
