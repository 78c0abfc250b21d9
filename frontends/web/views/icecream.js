/** Drawing Eat Ice Cream. */

import { DEGREES, STEPS, box, floorColour, glide, group } from "../page/drawing.js";
import { cellName, cellNames } from "../page/words.js";
import { CONE_KEY, IceCream } from "../rules/icecream.js";
import { search as shortestWin } from "../search/icecream.js";
import { centreOf, squareGrid } from "./squares.js";

/** @type {import("../page/types.js").Parse} */
export const parse = (body, warn) => new IceCream(body, warn);

export const search = shortestWin;

/** @typedef {IceCream["start"]} State */

/**
 * @param {IceCream} puzzle
 * @param {import("../page/types.js").Stage<State, string>} stage
 * @returns {import("../page/types.js").View<State, string>}
 */
export function makeView(puzzle, stage) {
  const { border, nudge } = stage.game.measures;
  const { rows, cols } = puzzle;
  const coneKeys = /** @type {Record<string, Record<string, string>>} */ (CONE_KEY)[puzzle.facing];
  const grid = squareGrid(puzzle, border);
  box(stage.root, "frame", ...grid.frame, 0.25);
  for (let cell = 0; cell < rows * cols; cell++) {
    const [x, y] = centreOf(cell, cols);
    box(stage.root, floorColour(cell, cols), x - 0.5, y - 0.5, 1, 1);
    if (puzzle.walls.has(cell)) box(stage.root, "wall", x - 0.48, y - 0.48, 0.96, 0.96, 0.125);
  }
  const pieces = group(stage.root);

  /**
   * Slide a piece from where it was, or lean it the way that it could not go.
   * @param {SVGElement} piece @param {number} from @param {number} to @param {string} key
   */
  function animate(piece, from, to, key) {
    const [x, y] = centreOf(to, cols);
    const [down, right] = STEPS[key];
    const lean = [x + right * nudge, y + down * nudge];
    glide(piece, 130, from === to ? [[x, y], lean, [x, y]] : [centreOf(from, cols), [x, y]]);
  }

  return {
    grid,
    pace: 260,
    swipes: true,
    arrow: stage.play,
    arrowHint: (key) => ({ sprite: "cone's step", key: coneKeys[key] }),
    layout: `Black squares: ${cellNames(puzzle.walls, cols)}. The cone faces ${puzzle.facing}.`,
    describe: ({ mouth, cone }) =>
      `Mouth at ${cellName(mouth, cols)}. Cone at ${cellName(cone, cols)}.`,
    inPlay: ({ mouth }) => [centreOf(mouth, cols)],
    prompt: () => `Steer the mouth onto the cone, which faces ${puzzle.facing}.`,
    draw(state, step) {
      pieces.replaceChildren();
      const eaten = puzzle.won(state);
      if (!eaten) {
        const degrees = DEGREES[puzzle.facing[0].toUpperCase()];
        const cone = stage.place(pieces, "cone", centreOf(state.cone, cols), 1, degrees);
        if (step) animate(cone, step.before.cone, state.cone, coneKeys[step.move]);
      }
      const mouth = stage.place(pieces, eaten ? "smile" : "mouth", centreOf(state.mouth, cols));
      if (step) animate(mouth, step.before.mouth, state.mouth, step.move);
    },
  };
}
