/** Playing a challenge: the pieces that are placed, and the run that tries them. */

import { numeral } from "../page/words.js";
import { Run, placePiece } from "./run.js";

/** @typedef {import("./types.js").Material} Material */
/** @typedef {import("./types.js").Piece} Piece */

const MOST_UNDONE = 200;

/** @param {Material} material */
const keyOf = ({ role, kind, form }) => `${role} ${kind} ${form}`;

/** A material as a scene names it. @param {Material} material */
function entryOf({ role, kind, form }) {
  if (role === "heater" || role === "chiller") return { fitting: role };
  return {
    [role]: kind.toString(2).padStart(4, "0"),
    ...(form ? { form: ["", "powder", "gas"][form] } : {}),
  };
}

export class Attempt {
  stepsPerSecond = 30;
  running = false;
  changed = false;

  /**
   * @param {import("./types.js").Scene} scene @param {import("./types.js").Challenge} challenge
   * @param {import("./world.js").World} start @param {import("./saved.js").Saved} saved
   * @param {number} maxPieces
   */
  constructor(scene, challenge, start, saved, maxPieces) {
    this.scene = scene;
    this.challenge = challenge;
    this.start = start;
    this.saved = saved;
    this.maxPieces = maxPieces;
    /** @type {Piece[]} */
    this.pieces = [];
    /** @type {Piece[][]} */
    this.earlier = [];
    this.run = new Run(start, challenge, []);
    // Stored pieces are placed again by the rules, so that damaged ones cannot break the budget.
    const kept = saved.read("pieces", scene);
    for (const entry of Array.isArray(kept) ? kept : []) {
      const material = challenge.budget.find((each) => keyOf(each) === entry?.[0]);
      if (material && Number.isInteger(entry[1]) && entry[1] in start.cells)
        this.paint(material, [entry[1]]);
    }
    this.changed = false;
  }

  get world() {
    return this.run.world;
  }

  get steps() {
    return this.run.steps;
  }

  get over() {
    return this.run.over;
  }

  /** @param {import("./types.js").Allowance} material */
  left(material) {
    return this.pieces.reduce(
      (cells, piece) => cells - Number(piece.material === material),
      material.cells,
    );
  }

  advance() {
    this.run.advance();
    if (!this.run.won) return;
    this.saved.write("fewest", this.scene, Math.min(this.pieces.length, this.saved.fewest(this.scene)));
  }

  rewind() {
    this.running = false;
    this.run = new Run(this.start, this.challenge, this.pieces);
  }

  /** @param {Piece[]} pieces */
  replace(pieces) {
    this.pieces = pieces;
    this.changed = true;
    this.rewind();
  }

  /** Begin a change that Undo takes back. Pieces go on the still field, so this rewinds. */
  remember() {
    this.earlier = [...this.earlier.slice(-MOST_UNDONE), [...this.pieces]];
    this.rewind();
  }

  undo() {
    this.replace(this.earlier.pop() ?? this.pieces);
  }

  clear() {
    this.remember();
    this.replace([]);
  }

  /**
   * A cell with no room costs nothing. Returns a remark on any cells that were left out.
   * @param {Material} wanted One of the budget, or else the eraser. @param {Iterable<number>} cells
   */
  paint(wanted, cells) {
    const material = this.challenge.budget.find((each) => each === wanted);
    if (!material) {
      const erased = new Set(cells);
      this.replace(this.pieces.filter(({ cell }) => !erased.has(cell)));
      return "";
    }
    if (this.steps) this.rewind();
    const own = new Set(
      this.pieces.filter((piece) => piece.material === material).map(({ cell }) => cell),
    );
    let remark = "";
    for (const cell of cells) {
      if (own.has(cell)) continue;
      if (own.size >= material.cells)
        return `No ${material.name} is left. The eraser takes a piece back.`;
      if (this.pieces.length >= this.maxPieces)
        return `The limit is ${numeral(this.maxPieces)} cells in all.`;
      if (placePiece(this.world, { material, cell })) {
        own.add(cell);
        this.pieces.push({ material, cell });
        this.changed = true;
      } else remark = "A cell that is taken is skipped, and costs nothing.";
    }
    return remark;
  }

  keep() {
    if (!this.changed) return;
    this.saved.write(
      "pieces",
      this.scene,
      this.pieces.map(({ material, cell }) => [keyOf(material), cell]),
    );
    this.changed = false;
  }

  /** The JSON that `--solution` takes. */
  async fileText() {
    const { cols } = this.start;
    const entries = this.pieces.map(({ material, cell }) =>
      JSON.stringify({ ...entryOf(material), rect: [Math.floor(cell / cols), cell % cols, 1, 1] }),
    );
    return `[${entries.join(",\n ")}]\n`;
  }
}
