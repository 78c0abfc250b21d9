/** One try at a challenge, as in puzzlecore/dots/challenges/run.py. */

import { counted, numeral } from "../page/words.js";
import { step } from "./step.js";
import { HAS_DRAIN, WHITE } from "./world.js";

/** @typedef {import("./world.js").World} World */

/** @param {import("./types.js").Goal} goal @param {number} count */
export const holds = ({ least, most }, count) => least <= count && count <= (most ?? Infinity);

/**
 * Paint a piece, which replaces nothing. Says whether that changed the cell.
 * @param {World} world @param {import("./types.js").Piece} piece
 */
export function placePiece(world, { material, cell }) {
  const { role, kind, form } = material;
  if (role === "source" && (world.sources[form][cell] >> kind) & 1) return false;
  if (role === "drain" && !((HAS_DRAIN | (kind & WHITE)) & ~world.drains[cell])) return false;
  if ((role === "heater" || role === "chiller") && world.heat[cell]) return false;
  return world.paint(material, cell);
}

export class Run {
  /**
   * @param {World} start @param {import("./types.js").Challenge} challenge
   * @param {Iterable<import("./types.js").Piece>} pieces
   */
  constructor(start, challenge, pieces) {
    this.challenge = challenge;
    this.world = start.copy();
    for (const piece of pieces) placePiece(this.world, piece);
    this.steps = 0;
    this.won = false;
    /** Why the run is lost, if it is. */
    this.reason = "";
  }

  get over() {
    return this.won || Boolean(this.reason);
  }

  get counts() {
    return this.challenge.goals.map((goal) => this.world.count(goal));
  }

  advance() {
    if (this.over) return;
    step(this.world);
    const { counts, challenge } = this;
    const unmet = challenge.goals.flatMap((goal, n) => (holds(goal, counts[n]) ? [] : [n]));
    this.won = !unmet.length;
    if (++this.steps < challenge.within || this.won) return;
    const wants = unmet.map(
      (n) => `goal ${n + 1} wants ${challenge.goals[n].wanted} and has ${numeral(counts[n])}`,
    );
    this.reason = `after ${counted(this.steps, "step")}, ${wants.join("; ")}`;
  }
}
