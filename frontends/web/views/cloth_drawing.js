/** Drawing Cloth: the triangles, whose sides are one unit long, and the meter. */

import { box, finishGlides, glide, group, shape } from "../page/drawing.js";
import { pointsUp } from "../rules/cloth.js";

/** @typedef {import("../rules/cloth.js").Cloth} Cloth */
/** @typedef {Cloth["start"]} State */
/** @typedef {Parameters<Cloth["step"]>[1]} Click */

const MOVE_MS = 360;

export class ClothDrawing {
  /** @param {Cloth} puzzle @param {import("../page/types.js").Stage<State, Click>} stage */
  constructor(puzzle, stage) {
    this.puzzle = puzzle;
    this.stage = stage;
    this.tall = stage.game.spriteHeight;
    const [width, height] = [(puzzle.cols + 1) / 2, puzzle.rows * this.tall];
    const unit = Math.max(width, height) / 55;
    /** @type {import("../page/types.js").Grid} */
    this.grid = {
      first: this.middle(0, 0),
      step: [0.5, this.tall],
      frame: [-unit, -unit, width + 6 * unit, height + 2 * unit],
    };
    box(stage.root, "tray", -unit, -unit, width + 2 * unit, height + 2 * unit, unit);
    box(stage.root, "tray", width + 2 * unit, -unit, 3 * unit, height + 2 * unit, unit);
    this.tube = { left: width + 2.5 * unit, top: -unit / 2, width: 2 * unit, height: height + unit };
    // An inner <svg> clips the pieces that fall in from above.
    this.pieces = shape(stage.root, "svg", { width, height });
    this.resting = group(this.pieces);
    this.vanishing = group(this.pieces);
    /** @type {{symbol: string, element: SVGElement}[]} What is drawn in each cell. */
    this.drawn = [];
    this.overlay = group(stage.root);
  }

  /** The middle of the box around a triangle. @param {number} row @param {number} col */
  middle(row, col) {
    return [(col + 1) / 2, (row + 0.5) * this.tall];
  }

  /** @param {number} cell @returns {[number, number]} */
  placeOf(cell) {
    return [Math.floor(cell / this.puzzle.cols), cell % this.puzzle.cols];
  }

  /** @param {number} x @param {number} y @returns {[number, number] | undefined} */
  placeAt(x, y) {
    const [row, strip] = [Math.floor(y / this.tall), Math.floor(2 * x)];
    const down = y / this.tall - row;
    // Each half-side strip is crossed by the left edge of the triangle that starts in it.
    const col = strip - Number(2 * x - strip < ((row + strip) % 2 ? down : 1 - down));
    const onCloth = row >= 0 && row < this.puzzle.rows && col >= 0 && col < this.puzzle.cols;
    return onCloth ? [row, col] : undefined;
  }

  /** @param {SVGElement} parent @param {State} state @param {number} row @param {number} col */
  place(parent, state, row, col) {
    const sprite = `${state.board[row][col]} ${pointsUp(row, col) ? "up" : "down"}`;
    return this.stage.place(parent, sprite, this.middle(row, col));
  }

  /**
   * A cell's piece, made afresh only if it has changed, since its pattern is slow to build.
   * @param {State} state @param {number} row @param {number} col
   */
  piece(state, row, col) {
    const [cell, symbol] = [row * this.puzzle.cols + col, state.board[row][col]];
    if (this.drawn[cell]?.symbol !== symbol) {
      this.drawn[cell]?.element.remove();
      this.drawn[cell] = { symbol, element: this.place(this.resting, state, row, col) };
    }
    return this.drawn[cell].element;
  }

  /** @param {State} state @param {{before: State, move: Click}} [step] */
  drawPieces(state, step) {
    const { rows, cols } = this.puzzle;
    const effect = step && this.puzzle.effect(step.before, step.move);
    const cutting = effect?.removed.size ? MOVE_MS * this.stage.game.measures.cutEnds : 0;
    this.vanishing.replaceChildren();
    finishGlides(this.resting);
    for (let col = 0; col < cols; col++) {
      const kept = [...Array(rows).keys()].filter((row) => !effect?.removed.has(row * cols + col));
      for (let row = 0; row < rows; row++) {
        const piece = this.piece(state, row, col);
        const source = effect?.sources.get(row * cols + col);
        const index = row - (rows - kept.length);
        const from = source === undefined ? [kept[index] ?? index, col] : this.placeOf(source);
        if (from[0] !== row || from[1] !== col) {
          const path = [this.middle(from[0], from[1]), this.middle(row, col)];
          glide(piece, MOVE_MS - cutting, path, cutting);
        }
      }
    }
    if (!step || !effect) return;
    for (const cell of effect.removed) {
      const centre = this.middle(...this.placeOf(cell));
      const piece = this.place(this.vanishing, step.before, ...this.placeOf(cell));
      glide(piece, cutting, [centre, [...centre, 0]]);
    }
  }

  /** Draw the meter, and clear any highlights. @param {number} filled @param {number} coming */
  drawMeter(filled, coming) {
    const { left, top, width, height } = this.tube;
    const full = this.puzzle.fullMeter;
    const fillTo = (/** @type {number} */ level, /** @type {string} */ colour) => {
      const length = height * Math.min(1, level / full);
      box(this.overlay, colour, left, top + height - length, width, length, width / 4);
    };
    this.overlay.replaceChildren();
    fillTo(full, "recess");
    if (coming) fillTo(filled + coming, "preview");
    fillTo(filled, filled >= full ? "goal" : "piece");
    for (let tenth = 1; tenth < 10; tenth++) {
      const length = width / (tenth === 5 ? 2 : 4);
      box(this.overlay, "faint-mark", left, top + (height * tenth) / 10, length, width / 14);
    }
  }

  /**
   * Tint some cells, and draw a line around them all.
   * @param {number[]} cells
   * @param {string} colour
   */
  highlight(cells, colour) {
    const { cols } = this.puzzle;
    const inside = new Set(cells);
    let [area, edge] = ["", ""];
    for (const cell of inside) {
      const [row, col] = this.placeOf(cell);
      const [x, y] = this.middle(row, col);
      const sign = pointsUp(row, col) ? 1 : -1;
      const drop = (sign * this.tall) / 2;
      const [tip, left, right] = [
        [x, y - drop],
        [x - 0.5, y + drop],
        [x + 0.5, y + drop],
      ];
      area += `M${tip} ${left} ${right}Z`;
      if (col === 0 || !inside.has(cell - 1)) edge += `M${tip} ${left}`;
      if (col === cols - 1 || !inside.has(cell + 1)) edge += `M${tip} ${right}`;
      if (!inside.has(cell + sign * cols)) edge += `M${left} ${right}`;
    }
    shape(this.overlay, "path", { d: area, fill: `var(--${colour})`, opacity: 0.2 });
    const line = { d: edge, "stroke-linecap": "round" };
    shape(this.overlay, "path", { ...line, stroke: "var(--shadow)", "stroke-width": 0.12 });
    shape(this.overlay, "path", { ...line, stroke: `var(--${colour})`, "stroke-width": 0.055 });
  }
}
