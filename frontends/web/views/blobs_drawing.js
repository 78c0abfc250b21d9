/** Drawing Blobs. */

import { box, glide, group } from "../page/drawing.js";
import { centreOf, squareGrid } from "./squares.js";

/** @typedef {import("./round_draft.js").RoundDraft} RoundDraft */
/** @typedef {import("./round_draft.js").Mover} Mover */
/** @typedef {import("../rules/blobs.js").Blobs} Blobs */
/** @typedef {Blobs["start"]} State */
/** @typedef {Parameters<Blobs["step"]>[1]} Round */

const ROUND_MS = 900;

export class BlobsDrawing {
  /** @param {Blobs} puzzle @param {import("../page/types.js").Stage<State, Round>} stage */
  constructor(puzzle, stage) {
    this.puzzle = puzzle;
    this.stage = stage;
    this.measures = stage.game.measures;
    this.target = new Set(puzzle.target);
    this.grid = squareGrid(puzzle, this.measures.border);
    box(stage.root, "tray", ...this.grid.frame, 0.2);
    for (let cell = 0; cell < puzzle.rows * puzzle.cols; cell++) {
      this.tile(stage.root, cell, this.target.has(cell) ? "target-tile" : "tile");
    }
    this.pieces = group(stage.root);
  }

  /** @param {SVGElement} parent @param {number} cell @param {string} colour */
  tile(parent, cell, colour) {
    const [x, y] = centreOf(cell, this.puzzle.cols);
    box(parent, colour, x - 0.472, y - 0.472, 0.944, 0.944, 0.125);
    if (this.target.has(cell)) this.stage.place(parent, "ring", [x, y]);
  }

  /** Where a mover stands when it has room. @param {number} cell @param {number} axis */
  spot(cell, axis) {
    const [x, y] = centreOf(cell, this.puzzle.cols);
    return [x + this.measures[`right ${axis}`], y + this.measures[`down ${axis}`]];
  }

  /** Each mover's centre and length. A crowd shrinks, so that none hides. @param {RoundDraft} draft */
  layOut(draft) {
    /** @type {Map<number, Mover[]>} */
    const crowds = new Map();
    for (const mover of draft.movers) {
      const cell = draft.cellOf(mover);
      crowds.set(cell, [...(crowds.get(cell) ?? []), mover]);
    }
    return [...crowds].flatMap(([cell, movers]) => {
      const roomy = new Set(movers.map(({ axis }) => axis)).size === movers.length;
      const across = Math.ceil(Math.sqrt(movers.length));
      const down = Math.ceil(movers.length / across);
      const [x, y] = centreOf(cell, this.puzzle.cols);
      return movers.map((mover, n) => {
        const inCrowd = [
          x + ((n % across) + 0.5) / across - 0.5,
          y + (Math.floor(n / across) - (down - 1) / 2) / across,
        ];
        const centre = roomy ? this.spot(cell, mover.axis) : inCrowd;
        return { mover, cell, centre, length: roomy ? this.measures.small : 0.9 / across };
      });
    });
  }

  /** @param {RoundDraft} draft @param {Mover | undefined} chosen */
  drawSplit(draft, chosen) {
    this.pieces.replaceChildren();
    if (chosen) {
      const place = draft.homeOf(chosen);
      for (let along = 0; along < draft.size[chosen.axis]; along++) {
        place[chosen.axis] = along;
        this.tile(this.pieces, place[0] * this.puzzle.cols + place[1], "reachable");
      }
    }
    for (const { mover, centre, length } of this.layOut(draft)) {
      const line = draft.lineOf(mover);
      let look = draft.goals.has(line) ? "settled" : "waiting";
      if (chosen && line === draft.lineOf(chosen)) look = mover === chosen ? "chosen" : "bound";
      this.stage.place(this.pieces, `${look} ${mover.axis}`, centre, length);
    }
  }

  /**
   * @param {State} blobs
   * @param {{before: State, move: Round} | undefined} step
   * @param {boolean} movedByHand Whether all of the step but its growing has been seen.
   */
  drawWhole(blobs, step, movedByHand) {
    this.pieces.replaceChildren();
    const wait = movedByHand ? 0 : ROUND_MS * this.measures.growStarts;
    if (step && !movedByHand) this.drawMoving(step.before, step.move);
    for (const cell of blobs) {
      const centre = centreOf(cell, this.puzzle.cols);
      const sprite = this.target.has(cell) ? "blob on target" : "blob";
      const blob = this.stage.place(this.pieces, sprite, centre);
      if (step) glide(blob, ROUND_MS / 4, [[...centre, 0], centre], wait);
    }
  }

  /** @param {State} blobs @param {Round} round */
  drawMoving(blobs, round) {
    const { cols } = this.puzzle;
    for (const blob of blobs) {
      const [row, col] = [Math.floor(blob / cols), blob % cols];
      [round.rows[row] * cols + col, row * cols + round.cols[col]].forEach((goal, axis) => {
        const [from, to] = [this.spot(blob, axis), this.spot(goal, axis)];
        const half = this.stage.place(this.pieces, `waiting ${axis}`, to, this.measures.small);
        glide(half, ROUND_MS, [centreOf(blob, cols), from, to, [...centreOf(goal, cols), 0]]);
      });
    }
  }
}
